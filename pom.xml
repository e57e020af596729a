<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <groupId>tenon</groupId>
  <artifactId>tenon</artifactId>
  <version>0.1.0</version>
  <packaging>pom</packaging>
  <description>A Java virtual machine written in Java, with swappable parts</description>

  <licenses>
    <license>
      <name>Apache-2.0</name>
      <url>https://www.apache.org/licenses/LICENSE-2.0</url>
    </license>
  </licenses>

  <modules>
    <module>vm.api</module>
    <module>vm.bytecode</module>
    <module>vm.kernel</module>
    <module>vm.loader</module>
    <module>vm.natives.processor</module>
    <module>vm.natives</module>
    <module>vm.gc.toolkit</module>
    <module>vm.testkit</module>
    <module>vm.gc.none</module>
    <module>vm.gc.semispace</module>
    <module>vm.gc.marksweep</module>
    <module>vm.gc.generational</module>
    <module>vm.interp.switch</module>
    <module>vm.interp.threaded.processor</module>
    <module>vm.interp.threaded</module>
    <module>vm.jit</module>
    <module>vm.launcher</module>
    <module>vm.tests</module>
    <module>vm.bench</module>
  </modules>

  <properties>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <!-- Not "release", which rules out exports of the JDK's internal packages. -->
    <maven.compiler.source>25</maven.compiler.source>
    <maven.compiler.target>25</maven.compiler.target>

    <asm.version>9.11.1</asm.version>
    <dagger.version>2.60.1</dagger.version>
    <errorprone.version>2.50.0</errorprone.version>
    <jmh.version>1.37</jmh.version>
    <jspecify.version>1.0.1</jspecify.version>
    <junit.version>6.1.3</junit.version>
    <mockito.version>5.24.0</mockito.version>
    <nullaway.version>0.14.4</nullaway.version>

    <!-- The checks that are off do not suit a VM, with its identities, bare arrays, bit fields, spinning and given
         names, or go against this code's style, such as instanceof to name a value that is not null. -->
    <errorprone.flags>
      -Xplugin:ErrorProne -XepExcludedPaths:.*/target/generated-.*
      -Xep:ArrayRecordComponent:OFF
      -Xep:AssignmentExpression:OFF
      -Xep:BadInstanceof:OFF
      -Xep:DoNotCallSuggester:OFF
      -Xep:DoNotClaimAnnotations:OFF
      -Xep:EnumOrdinal:OFF
      -Xep:IdentityHashMapUsage:OFF
      -Xep:InlineFormatString:OFF
      -Xep:MissingSummary:OFF
      -Xep:NamedLikeContextualKeyword:OFF
      -Xep:OperatorPrecedence:OFF
      -Xep:ReferenceEquality:OFF
      -Xep:ThreadPriorityCheck:OFF
      -Xep:UseBinds:OFF
    </errorprone.flags>
    <!-- JUnit tags that "verify" leaves out; -Plong runs them. -->
    <excludedGroups>long</excludedGroups>
  </properties>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>org.junit</groupId>
        <artifactId>junit-bom</artifactId>
        <version>${junit.version}</version>
        <type>pom</type>
        <scope>import</scope>
      </dependency>
      <dependency>
        <groupId>org.ow2.asm</groupId>
        <artifactId>asm-bom</artifactId>
        <version>${asm.version}</version>
        <type>pom</type>
        <scope>import</scope>
      </dependency>
      <dependency>
        <groupId>com.google.dagger</groupId>
        <artifactId>dagger</artifactId>
        <version>${dagger.version}</version>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <dependencies>
    <dependency>
      <groupId>org.jspecify</groupId>
      <artifactId>jspecify</artifactId>
      <version>${jspecify.version}</version>
    </dependency>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.mockito</groupId>
      <artifactId>mockito-core</artifactId>
      <version>${mockito.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <pluginManagement>
      <plugins>
        <plugin>
          <artifactId>maven-clean-plugin</artifactId>
          <version>3.5.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-resources-plugin</artifactId>
          <version>3.3.1</version>
        </plugin>
        <plugin>
          <artifactId>maven-jar-plugin</artifactId>
          <version>3.4.2</version>
        </plugin>
        <plugin>
          <artifactId>maven-dependency-plugin</artifactId>
          <version>3.11.0</version>
          <executions>
            <execution>
              <!-- A module that gives this a phase gets its run-time jars in target/lib. -->
              <id>gather-lib</id>
              <phase>none</phase>
              <goals>
                <goal>copy-dependencies</goal>
              </goals>
              <configuration>
                <outputDirectory>${project.build.directory}/lib</outputDirectory>
                <includeScope>runtime</includeScope>
                <stripVersion>true</stripVersion>
                <overWriteReleases>true</overWriteReleases>
              </configuration>
            </execution>
          </executions>
        </plugin>
        <plugin>
          <artifactId>maven-install-plugin</artifactId>
          <version>3.1.4</version>
        </plugin>
        <plugin>
          <groupId>com.diffplug.spotless</groupId>
          <artifactId>spotless-maven-plugin</artifactId>
          <version>3.11.0</version>
          <configuration>
            <java>
              <palantirJavaFormat>
                <version>2.103.0</version>
              </palantirJavaFormat>
              <forbidWildcardImports/>
            </java>
            <lintSuppressions>
              <suppression>
                <!-- The imports are in a text block. -->
                <path>src/main/java/vm/bench/workloads/apps/Javac.java</path>
                <shortCode>*</shortCode>
                <step>forbidWildcardImports</step>
              </suppression>
            </lintSuppressions>
          </configuration>
        </plugin>
      </plugins>
    </pluginManagement>

    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.16.0</version>
        <configuration>
          <parameters>true</parameters>
          <compilerArgs>
            <!-- Linking a concatenation through invokedynamic costs start-up time. -->
            <arg>-XDstringConcat=inline</arg>
            <arg>-Xlint:-options</arg>
          </compilerArgs>
        </configuration>
        <executions>
          <execution>
            <id>default-testCompile</id>
            <configuration>
              <useModulePath>false</useModulePath>
              <compilerArgs combine.children="append">
                <arg>--add-exports=java.base/jdk.internal.misc=ALL-UNNAMED</arg>
              </compilerArgs>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <version>3.5.6</version>
        <configuration>
          <useModulePath>false</useModulePath>
          <argLine>"@${maven.multiModuleProjectDirectory}/bin/embedding.flags" -XX:+EnableDynamicAgentLoading -Xshare:off</argLine>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <!-- On unless -Dquick is given, as bin/tenon does. -->
      <id>lint</id>
      <activation>
        <property>
          <name>!quick</name>
        </property>
      </activation>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-compiler-plugin</artifactId>
            <configuration>
              <compilerArgs combine.children="append">
                <arg>-Werror</arg>
                <arg>-XDcompilePolicy=simple</arg>
                <arg>--should-stop=ifError=FLOW</arg>
              </compilerArgs>
              <annotationProcessorPaths>
                <path>
                  <groupId>com.google.errorprone</groupId>
                  <artifactId>error_prone_core</artifactId>
                  <version>${errorprone.version}</version>
                </path>
                <path>
                  <groupId>com.uber.nullaway</groupId>
                  <artifactId>nullaway</artifactId>
                  <version>${nullaway.version}</version>
                </path>
              </annotationProcessorPaths>
            </configuration>
            <executions>
              <execution>
                <id>default-compile</id>
                <configuration>
                  <compilerArgs combine.children="append">
                    <arg>${errorprone.flags} -Xep:NullAway:ERROR -XepOpt:NullAway:AnnotatedPackages=vm</arg>
                  </compilerArgs>
                </configuration>
              </execution>
              <execution>
                <id>default-testCompile</id>
                <configuration>
                  <compilerArgs combine.children="append">
                    <arg>${errorprone.flags} -Xep:NullAway:OFF</arg>
                  </compilerArgs>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <groupId>com.diffplug.spotless</groupId>
            <artifactId>spotless-maven-plugin</artifactId>
            <executions>
              <execution>
                <goals>
                  <goal>check</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
    <profile>
      <id>quick</id>
      <activation>
        <property>
          <name>quick</name>
        </property>
      </activation>
      <properties>
        <maven.test.skip>true</maven.test.skip>
      </properties>
    </profile>
    <profile>
      <id>long</id>
      <properties>
        <groups>long</groups>
        <excludedGroups/>
      </properties>
    </profile>
  </profiles>
</project>
