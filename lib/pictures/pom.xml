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
  <artifactId>blockfall-pictures</artifactId>
  <description>Boards, films and the player, for any game.</description>

  <dependencies>
    <dependency>
      <groupId>blockfall</groupId>
      <artifactId>blockfall-support</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>com.google.code.gson</groupId>
      <artifactId>gson</artifactId>
      <version>2.10.1</version>
    </dependency>
  </dependencies>
</project>
