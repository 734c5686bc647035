<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.thisway</groupId>
    <artifactId>thisway</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>thisway-core</artifactId>
  <description>Cube orientations, rotations and each game's orientation codes. No dependencies, no I/O.</description>

</project>
