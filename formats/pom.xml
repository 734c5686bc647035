<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.thisway</groupId>
    <artifactId>thisway</artifactId>
    <version>0.2.0-SNAPSHOT</version>
  </parent>

  <artifactId>thisway-formats</artifactId>
  <description>Reads, turns and writes games' builds.</description>

  <properties>
    <minestom.version>26.2-rv3</minestom.version>
  </properties>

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
      <groupId>com.github.luben</groupId>
      <artifactId>zstd-jni</artifactId>
      <version>1.6.0-1</version>
    </dependency>
    <dependency>
      <groupId>jaxen</groupId>
      <artifactId>jaxen</artifactId>
      <version>2.0.0</version>
    </dependency>
    <dependency>
      <groupId>de.siegmar</groupId>
      <artifactId>fastcsv</artifactId>
      <version>4.4.0</version>
    </dependency>
    <!-- Its module is named after its file, so a program on the module path must keep that name. -->
    <dependency>
      <groupId>org.jmonkeyengine</groupId>
      <artifactId>drako</artifactId>
      <version>1.4.5-jme</version>
    </dependency>
    <!-- Another reader of Minecraft's worlds, for the tests to load our results with. -->
    <dependency>
      <groupId>io.github.jglrxavpok.hephaistos</groupId>
      <artifactId>common</artifactId>
      <version>2.6.1</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.google.jimfs</groupId>
      <artifactId>jimfs</artifactId>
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

  <build>
    <resources>
      <resource>
        <directory>src/main/resources</directory>
      </resource>
      <!-- Users copy this mod by hand too, so it lies where they find it. -->
      <resource>
        <directory>../luanti/thisway_dump</directory>
        <targetPath>dev/thisway/build/luanti/server/thisway_dump</targetPath>
      </resource>
    </resources>
    <plugins>
      <plugin>
        <artifactId>maven-source-plugin</artifactId>
      </plugin>
      <plugin>
        <artifactId>maven-javadoc-plugin</artifactId>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <!-- Minecraft's block states and shapes: the source of the bundled tables, and the tests' oracle. It is no
               ordinary dependency because its module is too new for the compiler, which would warn. -->
          <additionalClasspathDependencies>
            <dependency>
              <groupId>net.minestom</groupId>
              <artifactId>data</artifactId>
              <version>${minestom.version}</version>
            </dependency>
          </additionalClasspathDependencies>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- Gathers the jars that tables/renew needs. -->
    <profile>
      <id>tables</id>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-dependency-plugin</artifactId>
            <executions>
              <execution>
                <phase>test-compile</phase>
                <goals>
                  <goal>copy-dependencies</goal>
                  <goal>copy</goal>
                </goals>
                <configuration>
                  <excludeGroupIds>dev.thisway</excludeGroupIds>
                  <artifact>net.minestom:data:${minestom.version}</artifact>
                  <stripVersion>true</stripVersion>
                  <outputDirectory>${project.build.directory}/table-jars</outputDirectory>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
