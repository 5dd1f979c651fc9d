<template><button>Export roster</button></template>
