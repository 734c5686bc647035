<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.thisway</groupId>
    <artifactId>thisway</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>thisway-formats</artifactId>
  <description>Reads, turns and writes games' builds.</description>

  <dependencies>
    <dependency>
      <groupId>dev.thisway</groupId>
      <artifactId>thisway-core</artifactId>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.jr</groupId>
      <artifactId>jackson-jr-objects</artifactId>
    </dependency>
    <dependency>
      <groupId>at.yawk.lz4</groupId>
      <artifactId>lz4-java</artifactId>
      <version>1.14.1</version>
    </dependency>
    <dependency>
      <groupId>io.airlift</groupId>
      <artifactId>aircompressor</artifactId>
      <version>2.0.3</version>
    </dependency>
    <dependency>
      <groupId>de.siegmar</groupId>
      <artifactId>fastcsv</artifactId>
      <version>4.4.0</version>
    </dependency>
    <!-- Minecraft's block states and shapes: the source of the bundled tables, and the tests' oracle. -->
    <dependency>
      <groupId>net.minestom</groupId>
      <artifactId>data</artifactId>
      <version>26.2-rv3</version>
      <scope>test</scope>
    </dependency>
    <!-- Run by testing/fuzz. -->
    <dependency>
      <groupId>com.code-intelligence</groupId>
      <artifactId>jazzer</artifactId>
      <version>0.30.0</version>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
