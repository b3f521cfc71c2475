<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-pca-desktop-project">
    <comment>PCA Desktop project</comment>
    <comment xml:lang="zh_CN">PCA Desktop 项目</comment>
    <icon name="pca-desktop"/>
    <glob pattern="*.pcaproj"/>
  </mime-type>
</mime-info>
