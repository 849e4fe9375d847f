package gcworkbench.jvm.watch;

import gcworkbench.jvm.LiveJvm;
import gcworkbench.model.Recording;
import gcworkbench.model.gc.GcEvent;
import gcworkbench.model.run.Ending;
import gcworkbench.testing.Rig;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What the tests of watching share. */
final class Watches {
    private Watches() {}

    /** Returns once there is a sample. */
    static LiveJvm start(WatchTarget target) throws IOException {
        LiveJvm jvm = Rig.WORKBENCH.watch(target);
        untilMoreSamples(jvm, 1);
        return jvm;
    }

    static LiveJvm start(long pid) throws IOException {
        return start(new WatchTarget.Local(pid));
    }

    static void untilMoreSamples(LiveJvm jvm, int more) {
        int wanted = jvm.recording().samples().size() + more;
        Rig.until(() -> jvm.recording().samples().size() >= wanted || jvm.done().isDone());
    }

    static Ending detach(LiveJvm jvm) {
        jvm.stop();
        return ending(jvm);
    }

    static Ending ending(LiveJvm jvm) {
        return jvm.done()
                .copy()
                .orTimeout(Rig.PATIENCE.toSeconds(), TimeUnit.SECONDS)
                .join();
    }

    static List<GcEvent> pauses(Recording recording) {
        return IntStream.range(0, recording.gcEvents().size())
                .mapToObj(recording.gcEvents()::event)
                .filter(event -> event.kind().isPause())
                .toList();
    }

    /** The folders that workbenches have made for this JVM. */
    static List<Path> privateFolders(long pid) throws IOException {
        try (Stream<Path> files = Files.list(Path.of("/tmp"))) {
            return files.filter(file -> file.getFileName().toString().startsWith("gc-workbench-watch-" + pid + "-"))
                    .toList();
        }
    }

    /** All that is stored of a watch. */
    static String storedText(LiveJvm jvm) throws IOException {
        StringBuilder text = new StringBuilder();
        for (String name : jvm.folder().orElseThrow().list().keySet()) {
            text.append(Files.readString(Rig.folder(jvm).resolve(name)));
        }
        return text.toString();
    }
}
