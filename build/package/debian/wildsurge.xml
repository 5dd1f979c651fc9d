<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-wildsurge">
    <comment>Wildsurge campaign</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="wildsurge"/>
    <glob pattern="*.wildsurge"/>
  </mime-type>
</mime-info>
