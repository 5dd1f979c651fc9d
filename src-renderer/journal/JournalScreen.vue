<template><p>Not built yet</p></template>
