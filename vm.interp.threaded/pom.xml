<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>tenon</groupId>
    <artifactId>tenon</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>vm.interp.threaded</artifactId>
  <description>The fast interpreter</description>

  <dependencies>
    <dependency>
      <groupId>tenon</groupId>
      <artifactId>vm.bytecode</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>tenon</groupId>
      <artifactId>vm.interp.threaded.processor</artifactId>
      <version>${project.version}</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <annotationProcessorPaths combine.children="append">
            <path>
              <groupId>tenon</groupId>
              <artifactId>vm.interp.threaded.processor</artifactId>
              <version>${project.version}</version>
            </path>
          </annotationProcessorPaths>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
