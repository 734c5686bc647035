<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.thisway</groupId>
    <artifactId>thisway</artifactId>
    <version>0.2.0-SNAPSHOT</version>
  </parent>

  <artifactId>thisway-core</artifactId>
  <description>Cube orientations, rotations and each game's orientation codes. No I/O, and no dependencies at run time.</description>

  <dependencies>
    <!-- Passed on, because no module compiles against this one without it. It is not needed at run time. -->
    <dependency>
      <groupId>org.jspecify</groupId>
      <artifactId>jspecify</artifactId>
      <scope>compile</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-source-plugin</artifactId>
      </plugin>
      <plugin>
        <artifactId>maven-javadoc-plugin</artifactId>
      </plugin>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <executions>
          <execution>
            <id>generator</id>
            <phase>generate-sources</phase>
            <goals>
              <!-- Unlike compile, this goal does not take its output for the module's own classes. -->
              <goal>testCompile</goal>
            </goals>
            <configuration>
              <skip>false</skip>
              <useIncrementalCompilation>false</useIncrementalCompilation>
              <useModulePath>false</useModulePath>
              <compileSourceRoots>
                <root>${project.basedir}/src/main/generator</root>
              </compileSourceRoots>
              <outputDirectory>${project.build.directory}/generator</outputDirectory>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <!-- Writes the bulk loops to target/loops from the formulas' source, and adds them to the compiled classes. -->
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <executions>
          <execution>
            <id>loops</id>
            <phase>compile</phase>
            <goals>
              <goal>exec</goal>
            </goals>
            <configuration>
              <executable>${java.home}/bin/java</executable>
              <arguments>
                <argument>-XX:TieredStopAtLevel=1</argument>
                <argument>-XX:+UseSerialGC</argument>
                <argument>-cp</argument>
                <argument>${project.build.directory}/generator${path.separator}${project.build.outputDirectory}</argument>
                <argument>dev.thisway.generator.Generator</argument>
                <argument>${project.basedir}</argument>
              </arguments>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>checks</id>
      <activation>
        <property>
          <name>!quick</name>
        </property>
      </activation>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-compiler-plugin</artifactId>
            <executions>
              <execution>
                <id>generator</id>
                <configuration>
                  <compilerArgs combine.children="append">
                    <arg>${errorprone} -Xep:NullAway:ERROR -XepOpt:NullAway:AnnotatedPackages=dev.thisway</arg>
                  </compilerArgs>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
