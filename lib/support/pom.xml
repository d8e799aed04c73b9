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
  <artifactId>blockfall-support</artifactId>
  <description>What long work needs: threads, progress, seeds and files.</description>

  <dependencies>
    <dependency>
      <groupId>blockfall</groupId>
      <artifactId>blockfall-simulators</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <!-- The version that tablesaw uses. -->
      <groupId>com.google.guava</groupId>
      <artifactId>guava</artifactId>
      <version>33.0.0-jre</version>
    </dependency>
    <dependency>
      <!-- For CharsetDetector, which tablesaw uses too. -->
      <groupId>com.ibm.icu</groupId>
      <artifactId>icu4j</artifactId>
      <version>74.2</version>
    </dependency>
  </dependencies>
</project>
