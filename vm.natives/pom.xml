<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>tenon</groupId>
    <artifactId>tenon</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>vm.natives</artifactId>
  <description>The class library's native methods and intrinsics</description>

  <dependencies>
    <dependency>
      <groupId>tenon</groupId>
      <artifactId>vm.api</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>tenon</groupId>
      <artifactId>vm.bytecode</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>tenon</groupId>
      <artifactId>vm.natives.processor</artifactId>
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
              <artifactId>vm.natives.processor</artifactId>
              <version>${project.version}</version>
            </path>
          </annotationProcessorPaths>
        </configuration>
        <executions>
          <execution>
            <id>default-compile</id>
            <configuration>
              <compilerArgs combine.children="append">
                <arg>--add-exports=java.base/jdk.internal.misc=vm.natives</arg>
                <arg>--add-exports=java.base/jdk.internal.access=vm.natives</arg>
              </compilerArgs>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
