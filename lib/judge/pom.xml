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
  <artifactId>blockfall-judge</artifactId>
  <description>Runs a solution, compares it with the rules, shrinks a failure and explains it.</description>

  <dependencies>
    <dependency>
      <groupId>blockfall</groupId>
      <artifactId>blockfall-recorder</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <!-- To confine a solution on Linux, and to end all that it has started on Windows. -->
      <groupId>net.java.dev.jna</groupId>
      <artifactId>jna</artifactId>
      <version>5.19.1</version>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>src/main/resources</directory>
        <excludes>
          <exclude>**/__pycache__/**</exclude>
        </excludes>
      </resource>
      <resource>
        <!-- The practice problems, so that the jar knows them by number wherever it is. -->
        <directory>../../problems</directory>
        <targetPath>blockfall/problems</targetPath>
      </resource>
    </resources>
  </build>
</project>
