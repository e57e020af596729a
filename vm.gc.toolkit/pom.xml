<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>tenon</groupId>
    <artifactId>tenon</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>vm.gc.toolkit</artifactId>
  <description>What collectors share: spaces, allocators, tracing, references and sizing</description>

  <dependencies>
    <dependency>
      <groupId>tenon</groupId>
      <artifactId>vm.api</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
