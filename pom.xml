<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <groupId>gcworkbench</groupId>
  <artifactId>gc-workbench</artifactId>
  <version>1.1.0</version>
  <name>GC Workbench</name>
  <description>See how a JVM's garbage collector behaves.</description>

  <properties>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <maven.compiler.release>17</maven.compiler.release>
    <flatlaf.version>3.8</flatlaf.version>
    <errorprone>-Xplugin:ErrorProne -XepDisableWarningsInGeneratedCode -Xep:NullAway:ERROR -XepOpt:NullAway:AnnotatedPackages=gcworkbench -Xep:StatementSwitchToExpressionSwitch:OFF -Xep:PatternMatchingInstanceof:OFF -Xep:EnumOrdinal:OFF -Xep:ArrayRecordComponent:OFF -Xep:StringSplitter:OFF -Xep:ImmutableEnumChecker:OFF</errorprone>
    <embedded>${project.build.outputDirectory}/gcworkbench/store</embedded>
    <jar>${project.build.directory}/gc-workbench.jar</jar>
    <excludedGroups>soak</excludedGroups>
    <benchmarks/>
    <strict>true</strict>
  </properties>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>org.junit</groupId>
        <artifactId>junit-bom</artifactId>
        <version>5.14.5</version>
        <type>pom</type>
        <scope>import</scope>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <dependencies>
    <dependency>
      <groupId>com.formdev</groupId>
      <artifactId>flatlaf</artifactId>
      <version>${flatlaf.version}</version>
    </dependency>
    <dependency>
      <groupId>com.formdev</groupId>
      <artifactId>flatlaf-extras</artifactId>
      <version>${flatlaf.version}</version>
    </dependency>
    <dependency>
      <groupId>com.formdev</groupId>
      <artifactId>flatlaf-fonts-inter</artifactId>
      <version>4.1</version>
    </dependency>
    <dependency>
      <groupId>com.miglayout</groupId>
      <artifactId>miglayout-swing</artifactId>
      <version>11.4.2</version>
    </dependency>
    <dependency>
      <groupId>org.jfree</groupId>
      <artifactId>jfreechart</artifactId>
      <version>1.5.6</version>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
      <version>4.7.7</version>
    </dependency>
    <dependency>
      <groupId>com.google.code.gson</groupId>
      <artifactId>gson</artifactId>
      <version>2.15.0</version>
      <exclusions>
        <exclusion>
          <groupId>com.google.errorprone</groupId>
          <artifactId>error_prone_annotations</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>de.siegmar</groupId>
      <artifactId>fastcsv</artifactId>
      <version>4.1.0</version>
    </dependency>
    <dependency>
      <groupId>org.apache.xmlgraphics</groupId>
      <artifactId>batik-svggen</artifactId>
      <version>1.20</version>
    </dependency>
    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-statistics-descriptive</artifactId>
      <version>1.2</version>
    </dependency>
    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-statistics-distribution</artifactId>
      <version>1.2</version>
    </dependency>
    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-compress</artifactId>
      <version>1.28.0</version>
    </dependency>
    <dependency>
      <groupId>org.tukaani</groupId>
      <artifactId>xz</artifactId>
      <version>1.12</version>
    </dependency>
    <dependency>
      <groupId>commons-io</groupId>
      <artifactId>commons-io</artifactId>
      <version>2.22.0</version>
    </dependency>
    <dependency>
      <groupId>org.jspecify</groupId>
      <artifactId>jspecify</artifactId>
      <version>1.0.1</version>
      <scope>provided</scope>
    </dependency>

    <!-- Loaded in the child JVM only: embedded as jars of their own, not merged into ours. -->
    <dependency>
      <groupId>org.ow2.asm</groupId>
      <artifactId>asm</artifactId>
      <version>9.11.1</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>net.java.dev.jna</groupId>
      <artifactId>jna</artifactId>
      <version>5.19.1</version>
      <scope>provided</scope>
    </dependency>

    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.assertj</groupId>
      <artifactId>assertj-core</artifactId>
      <version>3.27.7</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.assertj</groupId>
      <artifactId>assertj-swing</artifactId>
      <version>3.17.1</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.awaitility</groupId>
      <artifactId>awaitility</artifactId>
      <version>4.4.0</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <version>1.5.1</version>
      <scope>test</scope>
    </dependency>
    <!-- A peer in the benchmarks. -->
    <dependency>
      <groupId>org.openjdk.jmc</groupId>
      <artifactId>flightrecorder</artifactId>
      <version>9.1.2</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>net.jqwik</groupId>
      <artifactId>jqwik</artifactId>
      <version>1.9.3</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <finalName>gc-workbench</finalName>
    <resources>
      <resource>
        <directory>src/main/resources</directory>
      </resource>
      <resource>
        <directory>icons</directory>
        <targetPath>icons</targetPath>
        <includes>
          <include>*.svg</include>
        </includes>
      </resource>
    </resources>
    <plugins>
      <plugin>
        <artifactId>maven-resources-plugin</artifactId>
        <version>3.5.0</version>
      </plugin>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.16.0</version>
        <configuration>
          <showWarnings>true</showWarnings>
        </configuration>
        <executions>
          <execution>
            <id>default-compile</id>
            <configuration>
              <failOnWarning>${strict}</failOnWarning>
              <compilerArgs>
                <arg>-Xlint:all,-processing,-serial,-path,-options,-classfile</arg>
                <arg>-XDcompilePolicy=simple</arg>
                <arg>--should-stop=ifError=FLOW</arg>
                <arg>-XDaddTypeAnnotationsToSymbol=true</arg>
                <!-- Bootstrapping each concatenation costs start-up time. -->
                <arg>-XDstringConcat=inline</arg>
                <arg>${errorprone}</arg>
              </compilerArgs>
              <annotationProcessorPaths>
                <path>
                  <groupId>com.google.errorprone</groupId>
                  <artifactId>error_prone_core</artifactId>
                  <version>2.42.0</version>
                </path>
                <path>
                  <groupId>com.uber.nullaway</groupId>
                  <artifactId>nullaway</artifactId>
                  <version>0.14.4</version>
                </path>
              </annotationProcessorPaths>
            </configuration>
          </execution>
          <!-- The child's packages once more, as Java 11, for the jar that the JVM under test loads. -->
          <execution>
            <id>child</id>
            <phase>compile</phase>
            <goals>
              <goal>compile</goal>
            </goals>
            <configuration>
              <release>11</release>
              <proc>none</proc>
              <outputDirectory>${project.build.directory}/child-classes</outputDirectory>
              <includes>
                <include>gcworkbench/units/**</include>
                <include>gcworkbench/workload/**</include>
                <include>gcworkbench/scenario/**</include>
                <include>gcworkbench/protocol/**</include>
                <include>gcworkbench/child/**</include>
              </includes>
              <compilerArgs>
                <arg>-XDstringConcat=inline</arg>
                <arg>-implicit:none</arg>
              </compilerArgs>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <!-- MigLayout has its licence only at the head of its source files. -->
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <version>3.11.0</version>
        <executions>
          <execution>
            <id>licence-sources</id>
            <phase>process-resources</phase>
            <goals>
              <goal>copy-dependencies</goal>
            </goals>
            <configuration>
              <includeArtifactIds>miglayout-core</includeArtifactIds>
              <classifier>sources</classifier>
              <stripVersion>true</stripVersion>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <version>3.5.1</version>
        <configuration>
          <forceCreation>true</forceCreation>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
        <version>3.6.2</version>
        <executions>
          <execution>
            <phase>package</phase>
            <goals>
              <goal>shade</goal>
            </goals>
            <configuration>
              <createDependencyReducedPom>false</createDependencyReducedPom>
              <filters>
                <filter>
                  <artifact>*:*</artifact>
                  <excludes>
                    <exclude>**/module-info.class</exclude>
                    <exclude>META-INF/MANIFEST.MF</exclude>
                    <exclude>META-INF/LICENSE*</exclude>
                    <exclude>META-INF/maven/**</exclude>
                  </excludes>
                </filter>
              </filters>
              <transformers>
                <transformer implementation="org.apache.maven.plugins.shade.resource.ApacheNoticeResourceTransformer">
                  <addHeader>false</addHeader>
                </transformer>
                <transformer implementation="org.apache.maven.plugins.shade.resource.ManifestResourceTransformer">
                  <mainClass>gcworkbench.Main</mainClass>
                  <manifestEntries>
                    <Multi-Release>true</Multi-Release>
                    <Enable-Native-Access>ALL-UNNAMED</Enable-Native-Access>
                    <Add-Exports>jdk.attach/sun.tools.attach</Add-Exports>
                  </manifestEntries>
                </transformer>
              </transformers>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-antrun-plugin</artifactId>
        <version>3.2.0</version>
        <executions>
          <execution>
            <id>embed-child-jars</id>
            <phase>process-classes</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <target>
                <jar destfile="${embedded}/child.jar" basedir="${project.build.directory}/child-classes"/>
                <jar destfile="${embedded}/child-sources.jar" basedir="${project.basedir}/src/main/java"
                     includes="gcworkbench/units/** gcworkbench/workload/** gcworkbench/scenario/** gcworkbench/protocol/** gcworkbench/child/**"/>
                <copy file="${org.ow2.asm:asm:jar}" tofile="${embedded}/asm.jar"/>
                <copy file="${net.java.dev.jna:jna:jar}" tofile="${embedded}/jna.jar"/>
                <echo file="${project.build.outputDirectory}/gcworkbench/product/version.txt" message="${project.version}"/>

                <macrodef name="licence">
                  <attribute name="of"/>
                  <attribute name="jar"/>
                  <attribute name="entry" default="META-INF/LICENSE"/>
                  <attribute name="until" default="\z"/>
                  <sequential>
                    <concat destfile="${project.build.outputDirectory}/META-INF/licences/@{of}.txt" encoding="UTF-8">
                      <zipentry zipfile="@{jar}" name="@{entry}"/>
                      <filterchain>
                        <tokenfilter>
                          <filetokenizer/>
                          <replaceregex pattern="(?s)@{until}.*" replace=""/>
                        </tokenfilter>
                      </filterchain>
                    </concat>
                  </sequential>
                </macrodef>
                <licence of="Apache-2.0" jar="${com.formdev:flatlaf:jar}"/>
                <licence of="JSVG" jar="${com.github.weisj:jsvg:jar}"/>
                <licence of="FastCSV" jar="${de.siegmar:fastcsv:jar}"/>
                <licence of="Inter" jar="${com.formdev:flatlaf-fonts-inter:jar}" entry="com/formdev/flatlaf/fonts/inter/LICENSE.txt"/>
                <licence of="Commons-Numbers" jar="${org.apache.commons:commons-numbers-gamma:jar}"/>
                <licence of="LGPL-2.1" jar="${net.java.dev.jna:jna:jar}" entry="META-INF/LGPL2.1"/>
                <licence of="JNA" jar="${net.java.dev.jna:jna:jar}" entry="META-INF/AL2.0"/>
                <!-- ASM's own jar has no licence file; ArchUnit's has ASM's. -->
                <licence of="ASM" jar="${com.tngtech.archunit:archunit:jar}" entry="com/tngtech/archunit/thirdparty/org/objectweb/asm/asm.license"/>
                <licence of="MigLayout" jar="${project.build.directory}/dependency/miglayout-core-sources.jar" entry="net/miginfocom/layout/Grid.java" until="\*/"/>
              </target>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <version>3.6.1</version>
        <configuration>
          <environmentVariables>
            <GC_WORKBENCH_HOME>${project.build.directory}/test-home</GC_WORKBENCH_HOME>
          </environmentVariables>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-failsafe-plugin</artifactId>
        <version>3.6.1</version>
        <configuration>
          <argLine>--add-opens java.base/java.util=ALL-UNNAMED --add-opens java.desktop/javax.swing=ALL-UNNAMED</argLine>
          <environmentVariables>
            <GC_WORKBENCH_HOME>${project.build.directory}/test-home</GC_WORKBENCH_HOME>
          </environmentVariables>
        </configuration>
        <executions>
          <execution>
            <goals>
              <goal>integration-test</goal>
              <goal>verify</goal>
            </goals>
          </execution>
        </executions>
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
          </java>
        </configuration>
        <executions>
          <execution>
            <phase>verify</phase>
            <goals>
              <goal>check</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-checkstyle-plugin</artifactId>
        <version>3.6.0</version>
        <configuration>
          <configLocation>.config/checkstyle.xml</configLocation>
          <includeTestSourceDirectory>true</includeTestSourceDirectory>
        </configuration>
        <dependencies>
          <dependency>
            <groupId>com.puppycrawl.tools</groupId>
            <artifactId>checkstyle</artifactId>
            <version>12.3.1</version>
          </dependency>
        </dependencies>
        <executions>
          <execution>
            <phase>verify</phase>
            <goals>
              <goal>check</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
    <pluginManagement>
      <plugins>
        <plugin>
          <groupId>org.codehaus.mojo</groupId>
          <artifactId>exec-maven-plugin</artifactId>
          <version>3.6.4</version>
        </plugin>
      </plugins>
    </pluginManagement>
  </build>

  <profiles>
    <!-- mvn -Prun: build the jar and open the window. -->
    <profile>
      <id>run</id>
      <properties>
        <maven.test.skip>true</maven.test.skip>
      </properties>
      <build>
        <defaultGoal>package exec:exec</defaultGoal>
        <plugins>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>exec-maven-plugin</artifactId>
            <configuration>
              <executable>${java.home}/bin/java</executable>
              <arguments>
                <argument>-jar</argument>
                <argument>${jar}</argument>
              </arguments>
            </configuration>
          </plugin>
        </plugins>
      </build>
    </profile>

    <!-- mvn -Pbench, or mvn -Pbench -Dbenchmarks=frame,log: build the jar and run the benchmarks. -->
    <profile>
      <id>bench</id>
      <properties>
        <skipTests>true</skipTests>
      </properties>
      <build>
        <defaultGoal>package dependency:copy exec:exec</defaultGoal>
        <plugins>
          <plugin>
            <artifactId>maven-dependency-plugin</artifactId>
            <configuration>
              <artifactItems>
                <artifactItem>
                  <groupId>com.github.chewiebug</groupId>
                  <artifactId>gcviewer</artifactId>
                  <version>1.36</version>
                  <destFileName>gcviewer.jar</destFileName>
                </artifactItem>
                <artifactItem>
                  <groupId>com.squareup.leakcanary</groupId>
                  <artifactId>shark</artifactId>
                  <version>2.14</version>
                  <outputDirectory>${project.build.directory}/dependency/heap</outputDirectory>
                </artifactItem>
                <artifactItem>
                  <groupId>com.squareup.leakcanary</groupId>
                  <artifactId>shark-graph</artifactId>
                  <version>2.14</version>
                  <outputDirectory>${project.build.directory}/dependency/heap</outputDirectory>
                </artifactItem>
                <artifactItem>
                  <groupId>com.squareup.leakcanary</groupId>
                  <artifactId>shark-hprof</artifactId>
                  <version>2.14</version>
                  <outputDirectory>${project.build.directory}/dependency/heap</outputDirectory>
                </artifactItem>
                <artifactItem>
                  <groupId>com.squareup.leakcanary</groupId>
                  <artifactId>shark-log</artifactId>
                  <version>2.14</version>
                  <outputDirectory>${project.build.directory}/dependency/heap</outputDirectory>
                </artifactItem>
                <artifactItem>
                  <groupId>org.jetbrains.kotlin</groupId>
                  <artifactId>kotlin-stdlib</artifactId>
                  <version>1.3.72</version>
                  <outputDirectory>${project.build.directory}/dependency/heap</outputDirectory>
                </artifactItem>
                <artifactItem>
                  <groupId>com.squareup.okio</groupId>
                  <artifactId>okio</artifactId>
                  <version>2.2.2</version>
                  <outputDirectory>${project.build.directory}/dependency/heap</outputDirectory>
                </artifactItem>
                <artifactItem>
                  <groupId>org.graalvm.visualvm.modules</groupId>
                  <artifactId>org-graalvm-visualvm-lib-jfluid-heap</artifactId>
                  <version>2.1.4</version>
                  <outputDirectory>${project.build.directory}/dependency/heap</outputDirectory>
                </artifactItem>
              </artifactItems>
            </configuration>
          </plugin>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>exec-maven-plugin</artifactId>
            <configuration>
              <executable>${java.home}/bin/java</executable>
              <classpathScope>test</classpathScope>
              <arguments>
                <argument>-classpath</argument>
                <classpath/>
                <argument>gcworkbench.bench.Benchmarks</argument>
                <argument>${benchmarks},</argument>
              </arguments>
              <environmentVariables>
                <GC_WORKBENCH_HOME>${project.build.directory}/bench/home</GC_WORKBENCH_HOME>
              </environmentVariables>
            </configuration>
          </plugin>
        </plugins>
      </build>
    </profile>

    <!-- mvn -Pimage: an application image in target/image, whose own runtime can run workloads. -->
    <profile>
      <id>image</id>
      <properties>
        <maven.test.skip>true</maven.test.skip>
      </properties>
      <build>
        <defaultGoal>package</defaultGoal>
        <plugins>
          <plugin>
            <artifactId>maven-antrun-plugin</artifactId>
            <executions>
              <execution>
                <id>image</id>
                <phase>package</phase>
                <goals>
                  <goal>run</goal>
                </goals>
                <configuration>
                  <target>
                    <property name="parts" value="${project.build.directory}/image-parts"/>
                    <condition property="icon" value="app.ico"><os family="windows"/></condition>
                    <condition property="icon" value="app.icns" else="app.png"><os family="mac"/></condition>
                    <condition property="console" value="--win-console" else=""><os family="windows"/></condition>
                    <delete dir="${project.build.directory}/image" removeNotFollowedSymlinks="true"/>
                    <delete dir="${parts}" removeNotFollowedSymlinks="true"/>
                    <copy file="${jar}" todir="${parts}/app"/>
                    <!-- jpackage's own runtime would have no java to start a child with, and no javac. -->
                    <exec executable="${java.home}/bin/jlink" failonerror="true">
                      <arg line="--add-modules java.se,jdk.compiler,jdk.crypto.ec,jdk.jcmd,jdk.jfr,jdk.management.jfr,jdk.naming.rmi,jdk.unsupported,jdk.zipfs"/>
                      <arg line="--no-header-files --no-man-pages --output"/>
                      <arg value="${parts}/runtime"/>
                    </exec>
                    <exec executable="${parts}/runtime/bin/java" failonerror="true" output="${parts}/share.log">
                      <arg value="-Xshare:dump"/>
                    </exec>
                    <exec executable="${java.home}/bin/jpackage" failonerror="true">
                      <arg line="--type app-image --name gc-workbench --app-version ${project.version} --main-jar gc-workbench.jar ${console}"/>
                      <arg value="--input"/>
                      <arg value="${parts}/app"/>
                      <arg value="--runtime-image"/>
                      <arg value="${parts}/runtime"/>
                      <arg value="--icon"/>
                      <arg value="${project.basedir}/icons/${icon}"/>
                      <arg value="--dest"/>
                      <arg value="${project.build.directory}/image"/>
                      <!-- For the workbench's own JVM, not the child's: less memory, and less CPU taken from the child. -->
                      <arg value="--java-options"/>
                      <arg value="-XX:+UseSerialGC -XX:TieredStopAtLevel=1 -Xms24m --enable-native-access=ALL-UNNAMED"/>
                    </exec>
                  </target>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>

    <!-- On a build server, or with -Psoak, the tests that take minutes run too. -->
    <profile>
      <id>soak</id>
      <activation>
        <property>
          <name>env.CI</name>
        </property>
      </activation>
      <properties>
        <excludedGroups>none</excludedGroups>
      </properties>
    </profile>
  </profiles>
</project>
