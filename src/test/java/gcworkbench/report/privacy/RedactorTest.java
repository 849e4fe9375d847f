package gcworkbench.report.privacy;

import static org.assertj.core.api.Assertions.assertThat;

import gcworkbench.model.setup.ShellWords;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RedactorTest {
    private final Redactor redactor = Redactor.ofSummary(Privacy.DEFAULT);

    private String clean(String line) {
        return String.join(" ", redactor.program(ShellWords.split(line)));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "-Xmx2g -Xms512m -Xss1m -Xint -Xshare:off -ea -server -verbose:gc --enable-preview",
                "-XX:+UseZGC -XX:-UsePerfData -XX:MaxGCPauseMillis=50 -XX:MaxRAMPercentage=75.5",
                "-XX:ShenandoahGCMode=generational -XX:NativeMemoryTracking=summary -XX:ReservedCodeCacheSize=8m",
                "-Xlog:gc*,gc+age=trace:file=gc.log:uptime,tags:filecount=5,filesize=1m -Xlog:disable -Xlog:gc::time",
                "-Dcache=true -Ddebug=false -Dflag -Dempty= -agentlib:jdwp -javaagent:agent.jar",
                "--add-opens java.base/java.lang=ALL-UNNAMED -cp app.jar:. com.example.Main",
                "-XX:StartFlightRecording=duration=30s,settings=profile,filename=own.jfr -m app/com.example.Main"
            })
    void whatIsHarmlessStays(String line) {
        assertThat(clean(line)).isEqualTo(line);
        assertThat(redactor.hidden()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
                    -Ddb.password=hunter2 -Dpin=1234 -Da=b=c | -Ddb.password=<hidden> -Dpin=<hidden> -Da=<hidden>
                    -XX:OnError=reboot '-XX:OnOutOfMemoryError=curl x' | -XX:OnError=<hidden> -XX:OnOutOfMemoryError=<hidden>
                    -XX:OnError+=page -XX:CompileCommand=quiet | -XX:OnError+=<hidden> -XX:CompileCommand=<hidden>
                    -XX:HeapDumpPath=acme -XX:ErrorFile=/acme/hs.log | -XX:HeapDumpPath=<folder> -XX:ErrorFile=<folder>/hs.log
                    -XX:HeapDumpPath=/home/ilse.doe -XX:Future=/a/b | -XX:HeapDumpPath=<folder> -XX:Future=<hidden>
                    -Xlog:gc*:file=/acme/gc.log:time -Xloggc:/acme/a.log | -Xlog:gc*:file=<folder>/gc.log:time -Xloggc:<folder>/a.log
                    '-Xlog:gc:file="C:\\a c\\gc.log":time' -Xlog:gc:C:\\a\\b.log | -Xlog:gc:file=<folder>/gc.log:time -Xlog:gc:<folder>/b.log
                    -javaagent:/acme/apm.jar=key=1 -agentlib:jdwp=address=db | -javaagent:<folder>/apm.jar=<hidden> -agentlib:jdwp=<hidden>
                    -agentpath:/acme/libp.so=x -Xrunjdwp:address=db | -agentpath:<folder>/libp.so=<hidden> -Xrunjdwp:<hidden>
                    -Xbootclasspath/a:/acme/a.jar:/acme/b | -Xbootclasspath/a:<folder>/a.jar:<folder>
                    -XX:StartFlightRecording:name=acme,filename=/acme/r.jfr | -XX:StartFlightRecording:name=<hidden>,filename=<folder>/r.jfr
                    --patch-module a=/acme --class-path=/acme/* | --patch-module <hidden> --class-path=<folder>/*
                    -jar /acme/app.jar --token t0k -Xmx1g | -jar <folder>/app.jar <hidden>
                    -cp acme/classes:lib/a.jar Main acme | -cp <folder>:<folder>/a.jar Main <hidden>
                    -acme @/acme/jvm.args acme | -<hidden> @<folder>/jvm.args <hidden>
                    """)
    void allElseIsHidden(String line, String expected) {
        assertThat(clean(line)).isEqualTo(expected);
        assertThat(Redactor.ofSummary(
                                Privacy.DEFAULT.including(redactor.hidden().keySet()))
                        .program(ShellWords.split(line)))
                .as("with every listed item included")
                .isEqualTo(ShellWords.split(line));
    }

    @Test
    void oneItemCanBeIncludedAlone() {
        Privacy privacy = Privacy.DEFAULT.including(List.of(PrivateItem.valueOf("-Dmode")));
        assertThat(Redactor.ofSummary(privacy).flags(List.of("-Dmode=fast", "-Dkey=k")))
                .containsExactly("-Dmode=fast", "-Dkey=<hidden>");
    }

    @Test
    void valuesThatDifferAreNumbered() {
        clean("-Dmode=a -Dkey=k -jar old/app.jar");
        clean("-Dmode=b -Dkey=k -jar new/app.jar");
        redactor.numbering();
        assertThat(clean("-Dmode=b -Dkey=k -jar new/app.jar"))
                .isEqualTo("-Dmode=<hidden-2> -Dkey=<hidden> -jar <folder-2>/app.jar");
    }

    @Test
    void aSentenceIsHiddenOnlyIfItQuotesSomethingPrivate() {
        String harmless =
                "It allocated 96 MiB/s in 3/4 of the run, at 14:05. Add -Xlog:gc*:file=gc.log, or -XX:+UseG1GC.";
        assertThat(redactor.sentence(harmless)).isEqualTo(harmless);
        for (String text : List.of(
                "No /home/a b/acme here.",
                "See acme\\x.",
                "\"-Dkey=acme\" is odd.",
                "At rmi://acme:1 it failed.",
                "Lost acme.example:9010.")) {
            assertThat(redactor.sentence(text)).doesNotContain("acme");
        }
    }

    @Test
    void ofOutputOnlyTheJvmsOwnWordsStay() {
        assertThat(redactor.output("""
                        token is t0k
                        user.name = ilse
                        Exception in thread "acme" java.lang.OutOfMemoryError: Java heap space
                        \tat java.base/java.util.Arrays.copyOf(Arrays.java:3512)
                        \tat com.acme.Cache.put(Cache.java:7)
                        Caused by: java.io.IOException: t0k
                        java.lang.OutOfMemoryError: t0k
                        """)).isEqualTo("""
                        <hidden>
                        Exception in thread "<hidden>" java.lang.OutOfMemoryError: Java heap space
                        \tat java.base/java.util.Arrays.copyOf(Arrays.java:3512)
                        <hidden>
                        Caused by: java.io.IOException: <hidden>
                        java.lang.OutOfMemoryError: <hidden>
                        """);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
                    [1ns][info][gc] Allocation Stall (acme (eu)) 1.2ms | [1ns][info][gc] Allocation Stall (thread-1) 1.2ms
                    [1ns][info][gc] Relocation Stall (RMI TCP-10.0.0.7) 1ms | [1ns][info][gc] Relocation Stall (RMI thread-1) 1ms
                    [1ns][info][gc ] Out Of Memory (acme) | [1ns][info][gc ] Out Of Memory (thread-1)
                    [1ns][info][gc,stats]   9 of  40 ms ( 2.5%): acme | [1ns][info][gc,stats]   9 of  40 ms ( 2.5%): thread-1
                    [1ns][info][gc,stats]   9 of  40 ms ( 2.5%): <total> | [1ns][info][gc,stats]   9 of  40 ms ( 2.5%): <total>
                    [1ns][warning][gc,alloc] acme: Retried waiting for GCLocker | [1ns][warning][gc,alloc] thread-1: Retried waiting for GCLocker
                    [1ns][info][gc,init] Heap Backing File: /mnt/ac me/x | [1ns][info][gc,init] Heap Backing File: <folder>
                    [1ns][info][class,load] acme.A source: a.jar | [1ns][info][class,load] <hidden>
                    [1ns][trace][gc,classhisto] 1: 5 acme.A | [1ns][trace][gc,classhisto] <hidden>
                    [1.0s] GC(3) Pause Full (System.gc()) 9M->1M(20M) 2.0ms | [1.0s] GC(3) Pause Full (System.gc()) 9M->1M(20M) 2.0ms
                    [1.0s] GC(3)   1:  5  80  acme.Order | [1.0s] <hidden>
                    [1.0s] acme was loaded | [1.0s] <hidden>
                    0.5: [GC (Allocation Failure)  9K->1K(20K), 0.1 secs] | 0.5: [GC (Allocation Failure)  9K->1K(20K), 0.1 secs]
                    CommandLine flags: -XX:OnError=acme | ` <hidden>`
                    [1.0s][acme][77][info][gc] Using G1 | [1.0s][host][77][info][gc] Using G1
                    [1ns][info][safepoint] Safepoint "G1Remark", Total: 5 ns | [1ns][info][safepoint] Safepoint "G1Remark", Total: 5 ns
                    [1ns][info][gc,load] GC(0) Load: 1.5/0.9/0.4 (5%) / 7 | [1ns][info][gc,load] GC(0) Load: 1.5/0.9/0.4 (5%) / 7
                    """)
    void aLogKeepsItsLinesAndFigures(String line, String expected) {
        assertThat(new GcLogLines(redactor).clean(line)).isEqualTo(expected);
    }

    @Test
    void aJournalKeepsOnlyWhatIsKnown() {
        assertThat(Stream.of(
                                "FLAG\tHeapDumpPath\t/acme\tVM_CREATION",
                                "FLAG\tNewRatio\t2\tDEFAULT",
                                "JVM\tuser\tilse",
                                "LATER\tacme")
                        .flatMap(line -> JournalLines.clean(line, redactor).stream()))
                .containsExactly("FLAG\tHeapDumpPath\t<folder>\tVM_CREATION", "FLAG\tNewRatio\t2\tDEFAULT");
    }
}
