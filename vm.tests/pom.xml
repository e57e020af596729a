<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>tenon</groupId>
    <artifactId>tenon</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>vm.tests</artifactId>
  <description>Whole-VM tests, most of them comparisons with stock java</description>

  <dependencies>
    <dependency>
      <groupId>tenon</groupId>
      <artifactId>vm.launcher</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
