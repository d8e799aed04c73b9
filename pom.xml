<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <groupId>blockfall</groupId>
  <artifactId>blockfall-course</artifactId>
  <version>1.0.0</version>
  <packaging>pom</packaging>
  <name>Blockfall course</name>
  <description>Lets Maven run from the top of the checkout. The build itself is lib/pom.xml.</description>

  <modules>
    <module>lib</module>
  </modules>
</project>
