<?xml version="1.0" encoding="UTF-8"?>
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0">
  <id>with-java</id>
  <formats>
    <format>zip</format>
  </formats>
  <componentDescriptors>
    <componentDescriptor>contents.xml</componentDescriptor>
  </componentDescriptors>
  <fileSets>
    <fileSet>
      <directory>target/runtime</directory>
      <outputDirectory>runtime</outputDirectory>
      <fileMode>755</fileMode>
    </fileSet>
  </fileSets>
</assembly>
