<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-parlour-record">
    <comment>Parlour game record</comment>
    <comment xml:lang="zh_CN">棋馆棋谱</comment>
    <comment xml:lang="zh_TW">棋館棋譜</comment>
    <sub-class-of type="text/plain"/>
    <icon name="parlour"/>
    <glob pattern="*.parlour"/>
  </mime-type>
</mime-info>
