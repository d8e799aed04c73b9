<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>blockfall</groupId>
    <artifactId>blockfall-parent</artifactId>
    <version>1.0.0</version>
  </parent>
  <artifactId>blockfall-simulators</artifactId>
  <description>The rules of both puzzles, their traces, and the judge's input. It needs the JDK alone.</description>

  <profiles>
    <profile>
      <!-- mvn -f lib/simulators -P'mutation,!checks' test-compile pitest:mutationCoverage -->
      <id>mutation</id>
      <build>
        <directory>target/mutation</directory>
        <plugins>
          <plugin>
            <groupId>org.pitest</groupId>
            <artifactId>pitest-maven</artifactId>
            <version>1.30.2</version>
            <dependencies>
              <dependency>
                <groupId>org.pitest</groupId>
                <artifactId>pitest-junit5-plugin</artifactId>
                <version>1.2.3</version>
              </dependency>
            </dependencies>
            <configuration>
              <!-- Only the rules: elsewhere a mutant could delete a file, or end a process. -->
              <targetClasses>blockfall.grid.*,blockfall.monomino.*,blockfall.friends.*,blockfall.input.*</targetClasses>
              <outputFormats>HTML,CSV</outputFormats>
              <threads>2</threads>
              <jvmArgs>
                <arg>-Xmx1g</arg>
              </jvmArgs>
            </configuration>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
