package gcworkbench.open;

import gcworkbench.jvm.LiveJvm;
import gcworkbench.model.Recording;
import gcworkbench.read.input.ImportedFile;
import gcworkbench.store.run.RunArchive;
import gcworkbench.store.run.RunFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;

/** A recording, and the place that it is kept in. */
public sealed interface OpenedRecording extends Opened {
    Recording recording();

    /** Empty for an imported file, and until a live JVM's folder has been made. */
    default Optional<RunFiles> files() {
        return Optional.empty();
    }

    default Optional<LiveJvm> live() {
        return Optional.empty();
    }

    /** The run's folder or archive, or the imported file. */
    default Optional<Path> location() {
        return files().map(files -> files.path().toAbsolutePath().normalize());
    }

    /** Keeps the recording up to date until {@link #close}, where its source can still grow. */
    default void startFollowing() {}

    default void close() {}

    /** Returns false if there is nowhere to keep them: an imported file is never changed. */
    default boolean saveAnnotations() throws IOException {
        Optional<RunFiles> files = files();
        if (files.isPresent()) {
            // A live run's thread writes its ending to the same file.
            synchronized (recording()) {
                files.get().writeInfo(recording().info());
            }
        }
        return files.isPresent();
    }

    default void saveAs(Path target) throws IOException {
        RunFiles files = files().orElseThrow(() ->
                new IOException("Only a run can be saved as a .gcrun file. A GC log is opened as it is."));
        RunArchive.save(files, recording().info(), target);
    }

    /** A run from its folder or its archive. */
    record Stored(Recording recording, RunFiles source) implements OpenedRecording {
        @Override
        public Optional<RunFiles> files() {
            return Optional.of(source);
        }
    }

    /** A JVM that this workbench is recording, or has recorded. */
    record Live(LiveJvm jvm) implements OpenedRecording {
        @Override
        public Recording recording() {
            return jvm.recording();
        }

        @Override
        public Optional<RunFiles> files() {
            return jvm.folder().map(RunFiles.class::cast);
        }

        @Override
        public Optional<LiveJvm> live() {
            return Optional.of(jvm);
        }

        @Override
        public void close() {
            jvm.stop();
        }
    }

    /** A file that something else wrote. */
    record Imported(ImportedFile file) implements OpenedRecording {
        @Override
        public Recording recording() {
            return file.recording();
        }

        @Override
        public Optional<Path> location() {
            return Optional.of(file.location().toAbsolutePath().normalize());
        }

        @Override
        public void startFollowing() {
            Thread thread = new Thread(file::follow, "Follow a file");
            thread.setDaemon(true);
            thread.start();
        }

        @Override
        public void close() {
            file.stopFollowing();
        }
    }
}
