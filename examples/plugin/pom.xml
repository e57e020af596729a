<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <groupId>example</groupId>
  <artifactId>markcompact</artifactId>
  <version>1.0</version>
  <description>A collector for Tenon, built outside its tree</description>

  <properties>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <maven.compiler.release>25</maven.compiler.release>
    <tenon.version>0.1.0</tenon.version>
  </properties>

  <dependencies>
    <dependency>
      <groupId>tenon</groupId>
      <artifactId>vm.gc.toolkit</artifactId>
      <version>${tenon.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>tenon</groupId>
      <artifactId>vm.testkit</artifactId>
      <version>${tenon.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <finalName>markcompact</finalName>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.16.0</version>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <version>3.5.6</version>
        <configuration>
          <!-- Tenon's heap is raw memory. -->
          <argLine>--add-exports=java.base/jdk.internal.misc=ALL-UNNAMED --enable-native-access=ALL-UNNAMED</argLine>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
