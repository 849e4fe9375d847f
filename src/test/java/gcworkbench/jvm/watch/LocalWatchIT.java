package gcworkbench.jvm.watch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import gcworkbench.analysis.figures.Figures;
import gcworkbench.jvm.LiveJvm;
import gcworkbench.model.Data;
import gcworkbench.model.Recording;
import gcworkbench.model.gc.CollectorKind;
import gcworkbench.model.gc.GcCause;
import gcworkbench.model.gc.GcEvent;
import gcworkbench.model.run.Origin;
import gcworkbench.model.run.Outcome;
import gcworkbench.open.Opener;
import gcworkbench.protocol.Metric;
import gcworkbench.store.HistoryEntry;
import gcworkbench.testing.Rig;
import gcworkbench.testing.Shell;
import gcworkbench.testing.Target;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** What watching a JVM on this machine records. */
@EnabledOnOs(OS.LINUX)
class LocalWatchIT {
    private static final String OWN_LOG = "-Xlog:gc*:file=own-%p.log:uptimenanos,level,tags:filecount=0";

    @TempDir
    Path folder;

    static Stream<Arguments> everyJdkAndCollector() {
        return Rig.jdks().stream()
                .flatMap(jdk -> Stream.of("Serial", "Parallel", "ConcMarkSweep", "G1", "Z", "Shenandoah")
                        .map(collector -> Arguments.of(Path.of(jdk.home()), collector)));
    }

    @Tag("soak")
    @ParameterizedTest
    @MethodSource("everyJdkAndCollector")
    void pausesAreTheJvmsOwnOnEveryJdkAndCollector(Path jdk, String collector) throws IOException {
        holdToItsOwnLog(jdk, collector);
    }

    @Test
    void pausesAreThoseOfTheJvmsOwnLog() throws IOException {
        holdToItsOwnLog(Target.THIS_JDK, "G1");
    }

    private void holdToItsOwnLog(Path jdk, String collector) throws IOException {
        String[] flags = {"-XX:+UnlockExperimentalVMOptions", "-XX:+Use" + collector + "GC", OWN_LOG, "-Dkey=s3cret"};
        try (Target target = new Target(folder, Target.java(jdk, flags), "s3cret")) {
            assumeTrue(target.isAlive(), "This JDK has that collector");
            target.tell("allocate 200");
            target.tell("collect");
            LiveJvm jvm = Watches.start(target.pid());
            target.tell("allocate 400");
            jvm.diagnostics().orElseThrow().collect();
            Watches.untilMoreSamples(jvm, 3);
            assertThat(Watches.detach(jvm).outcome()).isEqualTo(Outcome.DETACHED);
            target.tell("allocate 200");

            Recording live = jvm.recording();
            assertThat(jvm.earlierLog()).containsExactly(folder.resolve("own-" + target.pid() + ".log"));
            List<GcEvent> own =
                    Watches.pauses(Opener.openRecording(jvm.earlierLog().get(0)).recording());
            List<GcEvent> meanwhile = own.stream()
                    .filter(pause -> live.range().contains(pause.end() - 1e-5))
                    .toList();
            assertThat(meanwhile).isNotEmpty().hasSizeLessThan(own.size());
            assertThat(describe(Watches.pauses(live))).isEqualTo(describe(meanwhile));
            assertThat(Stream.of(Data.HEAP, Data.METASPACE, Data.CODE_CACHE, Data.PAUSES))
                    .allMatch(live::has);
            assertThat(live.jvm().collector()).isPresent();
            assertThat(live.warnings().sentences()).isEmpty();
            assertThat(live.ownStops().all()).hasSize(1);
            assertThat(Watches.pauses(live))
                    .filteredOn(pause -> pause.title().cause() == GcCause.DIAGNOSTIC_COMMAND)
                    .allMatch(pause -> live.ownStops().covering(pause.range()).isPresent());
            assertThat(Watches.storedText(jvm)).doesNotContain("s3cret");
            assertThat(target.printed()).noneMatch(line -> !line.contains("deprecated"));

            Recording reopened = Opener.openRecording(Rig.folder(jvm)).recording();
            assertThat(reopened.info()).isEqualTo(live.info());
            assertThat(reopened.range()).isEqualTo(live.range());
            assertThat(Figures.ALL)
                    .allSatisfy(figure -> assertThat(Double.valueOf(figure.measured(reopened)))
                            .as(figure.key())
                            .isEqualTo(Double.valueOf(figure.measured(live))));
        }
    }

    private static List<String> describe(List<GcEvent> pauses) {
        return pauses.stream()
                .map(pause -> pause.id() + " " + pause.title().name() + " " + pause.micros())
                .toList();
    }

    @Test
    void theCommandListsWatchesAndSaves() throws IOException {
        try (Target target = new Target(folder, Target.java(Target.THIS_JDK, "--limit-modules=java.base"), "s3cret")) {
            JsonObject listed =
                    JsonParser.parseString(Shell.runWorkbench("watch --json").out()).getAsJsonArray().asList().stream()
                            .map(JsonElement::getAsJsonObject)
                            .filter(jvm -> jvm.get("pid").getAsLong() == target.pid())
                            .findFirst()
                            .orElseThrow();
            assertThat(listed.get("main").getAsString()).isEqualTo("Service");
            assertThat(listed.get("version").getAsString()).isEqualTo(System.getProperty("java.version"));
            assertThat(Path.of("/tmp/.java_pid" + target.pid()))
                    .as("Listing does not attach")
                    .doesNotExist();

            Path saved = folder.resolve("saved.gcrun");
            Shell.Result result =
                    Shell.runWorkbench("watch " + target.pid() + " --duration 1s --json --out " + Shell.quoted(saved));
            assertThat(result.exitCode()).as(result.err()).isZero();
            assertThat(result.json().get("outcome").getAsString()).isEqualTo("detached");
            assertThat(result.json().getAsJsonObject("pauses").get("count").getAsInt())
                    .isZero();
            assertThat(Opener.openRecording(saved).recording().has(Data.CODE_CACHE))
                    .isTrue();
            assertThat(Rig.WORKBENCH.runStore().list(Integer.MAX_VALUE))
                    .anyMatch(entry -> entry instanceof HistoryEntry.Run run
                            && run.info().watch().flatMap(Origin.Watched::pid).equals(Optional.of(target.pid()))
                            && run.jvm().collector().isPresent());
        }
    }

    @Test
    void aJvmThatExitsKeepsItsLastPause() throws IOException {
        Target target = Target.start(folder, "-XX:+UseSerialGC");
        LiveJvm jvm = Watches.start(target.pid());
        try (target) {
            target.tell("collect");
        }
        assertThat(Watches.ending(jvm).outcome()).isEqualTo(Outcome.EXITED);
        assertThat(Watches.pauses(jvm.recording())).extracting(GcEvent::kind).containsExactly(GcEvent.Kind.FULL);
        assertThat(Watches.privateFolders(target.pid())).isEmpty();
    }

    @Test
    void whereAttachingIsDisabledTheCountersAndTheJvmsOwnLogAreUsed() throws IOException {
        try (Target target = Target.start(
                folder,
                "-XX:+UseSerialGC",
                "-XX:+DisableAttachMechanism",
                "-Xlog:gc*,class+load:file=my log.txt::filecount=50,filesize=8k")) {
            target.tell("collect 2");
            LiveJvm jvm = Watches.start(target.pid());
            target.tell("pools");
            target.tell("collect 30");
            Watches.untilMoreSamples(jvm, 2);
            Watches.detach(jvm);
            assertThat(Watches.pauses(jvm.recording())).hasSize(30);
            assertThat(jvm.recording().range().from()).isPositive();
            assertThat(jvm.diagnostics()).isEmpty();
            assertThat(jvm.recording().has(Data.CODE_CACHE)).isFalse();
            assertThat(jvm.recording().warnings().sentences())
                    .singleElement()
                    .asString()
                    .contains("DisableAttachMechanism", "its own GC log");
            assertThat(Watches.storedText(jvm)).doesNotContain("java.lang.management");
        }
    }

    private static Path jdk8() {
        Path home = Path.of(System.getenv().getOrDefault("JAVA8_HOME", "/opt/jdks/8"));
        assumeTrue(Files.isDirectory(home), "There is a JDK 8");
        return home;
    }

    @Test
    void jdk8WithNoLogGivesTotals() throws IOException {
        try (Target target = Target.start(jdk8(), folder, "-XX:+UseParallelGC", "-XX:-ScavengeBeforeFullGC")) {
            LiveJvm jvm = Watches.start(target.pid());
            target.tell("keep 10");
            target.tell("collect 5");
            Watches.untilMoreSamples(jvm, 3);
            Watches.detach(jvm);
            Recording recording = jvm.recording();
            assertThat(recording.jvm().collector()).contains(CollectorKind.PARALLEL);
            assertThat(recording.whyMissing(Data.PAUSES).orElseThrow()).contains("totals");
            assertThat(Figures.COLLECTIONS.measured(recording)).isEqualTo(5);
            assertThat(Figures.PAUSE_TOTAL.measured(recording)).isPositive();
            assertThat(Figures.LONGEST_PAUSE.measured(recording)).isNaN();
            assertThat(recording.samples().latest(Metric.HEAP_USED)).isCloseTo(10.3 * (1 << 20), within(1e6));
            assertThat(Path.of("/tmp/.java_pid" + target.pid())).doesNotExist();
        }
    }

    @Test
    void jdk8WithALogGivesItsPausesAcrossRotations() throws IOException {
        String log =
                "-Xloggc:gc.log -XX:+PrintGCDetails -XX:+UseGCLogFileRotation -XX:NumberOfGCLogFiles=20 -XX:GCLogFileSize=8k";
        try (Target target =
                Target.start(jdk8(), folder, ("-XX:+UseSerialGC -XX:ErrorFile=s3cret " + log).split(" "))) {
            target.tell("collect 2");
            LiveJvm jvm = Watches.start(target.pid());
            target.tell("collect 100");
            Watches.detach(jvm);
            assertThat(Watches.pauses(jvm.recording())).hasSize(100);
            assertThat(jvm.recording().warnings().sentences())
                    .singleElement()
                    .asString()
                    .contains("JDK 8");
            assertThat(Watches.storedText(jvm)).doesNotContain("s3cret");
        }
    }

    @Test
    void aJvmInItsOwnNamespacesIsWatchedByItsOuterPid() throws IOException {
        List<String> unshare = List.of("unshare", "--pid", "--fork", "--mount-proc", "sh", "-c");
        assumeTrue(
                Shell.run("sh", "-c", String.join(" ", unshare) + " true").exitCode() == 0, "Namespaces are allowed");
        List<String> java = new ArrayList<>(unshare);
        java.add(
                "cd \"$2\" && mount -t tmpfs tmp /tmp && cp Service.class /tmp && cd /tmp && exec \"$0\" -Xmx64m Service");
        java.add(Shell.JAVA);
        try (Target target = new Target(folder, java)) {
            long pid = target.handle().children().findFirst().orElseThrow().pid();
            LiveJvm jvm = Watches.start(pid);
            target.tell("collect 3");
            Watches.detach(jvm);
            assertThat(jvm.recording().info().origin().title()).isEqualTo("Service");
            assertThat(Watches.pauses(jvm.recording())).hasSize(3);
            assertThat(new File("/proc/" + pid + "/root/tmp").list())
                    .containsExactlyInAnyOrder(
                            "Service.class", ".java_pid1", "hsperfdata_" + System.getProperty("user.name"));
            assertThat(target.printed()).isEmpty();
        }
    }

    @Test
    @Tag("soak")
    void noPauseIsLostWhenOurLogRotates() throws IOException {
        try (Target target = Target.start(folder, "-XX:+UseG1GC", "-Xmn2m", OWN_LOG)) {
            LiveJvm jvm = Watches.start(target.pid());
            Path copy = Rig.folder(jvm).resolve("gc.log");
            while (Files.size(copy) < 26 << 20) {
                target.tell("allocate 1000");
            }
            Watches.detach(jvm);
            assertThat(describe(Watches.pauses(jvm.recording())))
                    .isEqualTo(describe(Watches.pauses(
                            Opener.openRecording(jvm.earlierLog().get(0)).recording())));
        }
    }
}
