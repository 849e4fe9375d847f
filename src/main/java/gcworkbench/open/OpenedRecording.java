package gcworkbench.open;

import gcworkbench.jvm.LiveJvm;
import gcworkbench.model.Recording;
import gcworkbench.model.run.Annotations;
import gcworkbench.read.input.ImportedFile;
import gcworkbench.read.input.ReadRequest;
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

    /**
     * Stores the change from {@code before} to {@code after}, and takes over what other windows have stored. Returns
     * false if there is nowhere to keep it: an imported file is never changed.
     */
    default boolean saveAnnotations(Annotations before, Annotations after) throws IOException {
        Optional<RunFiles> files = files();
        if (files.isPresent()) {
            Annotations stored =
                    files.get().changeAnnotations(recording().info(), now -> now.withChanges(before, after));
            // A further change may have been made here meanwhile.
            recording().annotate(recording().annotations().withChanges(after, stored));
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
    record Imported(ImportedFile file, ReadRequest request) implements OpenedRecording {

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
