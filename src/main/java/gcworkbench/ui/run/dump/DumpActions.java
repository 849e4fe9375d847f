package gcworkbench.ui.run.dump;

import gcworkbench.analysis.holders.ImportedDump;
import gcworkbench.analysis.holders.RunDumps;
import gcworkbench.jvm.LiveJvm;
import gcworkbench.jvm.dump.DumpCost;
import gcworkbench.jvm.dump.HeapDumper;
import gcworkbench.model.dump.HeapDump;
import gcworkbench.model.dump.HeapDumps;
import gcworkbench.open.OpenedRecording;
import gcworkbench.read.input.Progress;
import gcworkbench.store.dump.DumpFiles;
import gcworkbench.ui.action.ActionBindings;
import gcworkbench.ui.action.ActionId;
import gcworkbench.ui.action.ActionState;
import gcworkbench.ui.page.WindowContext;
import gcworkbench.ui.widgets.Background;
import gcworkbench.ui.widgets.Dialogs;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import javax.swing.JFileChooser;

/** Takes, analyses and deletes a tab's heap dumps, whichever view is in front. Used on the Swing thread. */
public final class DumpActions {
    public static final ActionId DUMP = new ActionId("Dump heap…", "menu shift D", "dump");

    static final ActionId COMPARE = new ActionId("Compare with another heap dump…", "", "");
    static final ActionId CANCEL = new ActionId("Cancel the dump's analysis", "", "");
    static final ActionId ANALYSE = new ActionId("Analyse the dump", "", "");
    static final ActionId DELETE = new ActionId("Delete heap dumps…", "", "");

    public static final List<ActionId> ALL = List.of(DUMP, COMPARE, ANALYSE, CANCEL, DELETE);

    private interface Analysis {
        void run(Progress progress) throws IOException;
    }

    private final WindowContext window;
    private final OpenedRecording opened;
    private final HeapDumps dumps;
    private final Runnable showView;
    private boolean isAnalysing;
    private volatile boolean isCancelled;

    public DumpActions(WindowContext window, OpenedRecording opened, ActionBindings bindings, Runnable showView) {
        this.window = window;
        this.opened = opened;
        this.showView = showView;
        dumps = opened.recording().dumps();
        bindings.bind(DUMP, this::dumpState);
        bindings.bind(CANCEL, () -> ActionState.when(isAnalysing, this::cancel));
        bindings.bind(ANALYSE, () -> ActionState.when(!isAnalysing && hasUnanalysed(), this::analyseAgain));
        bindings.bind(
                COMPARE,
                () -> ActionState.when(!isAnalysing && opened.recording().isOnlyADump(), this::compare));
        bindings.bind(DELETE, () -> ActionState.when(canDelete(), this::delete));
    }

    /** To be called whenever the recording has changed. */
    public void update() {
        if (!isAnalysing && !isCancelled && dumps.all().stream().anyMatch(HeapDump::awaitsAnalysis)) {
            opened.files().ifPresent(files -> analyse(progress -> RunDumps.analyse(dumps, files.path(), progress)));
        }
    }

    public void cancel() {
        isCancelled = true;
    }

    private ActionState dumpState() {
        Optional<LiveJvm> live =
                opened.live().filter(jvm -> jvm.recording().ending().isEmpty() && !jvm.isStopping());
        if (live.isEmpty()) {
            return ActionState.NONE;
        } else if (dumps.all().stream().anyMatch(HeapDump::isBeingWritten)) {
            return ActionState.refused("The JVM is writing a heap dump.");
        }
        return HeapDumper.of(live.get())
                .map(dumper -> ActionState.of(() -> askAndDump(dumper)))
                .orElse(ActionState.refused("Only a JVM on this machine that can be attached to can dump its heap."));
    }

    @SuppressWarnings("FutureReturnValueIgnored")
    private void askAndDump(HeapDumper dumper) {
        String question = DumpCost.of(opened.recording()).sentence()
                + "\nThe dump holds the program's data. It stays in the run's folder, and never goes into a saved run or a report.";
        if (Dialogs.confirm(window.frame(), question, "Dump heap")) {
            isCancelled = false;
            dumper.dump();
            showView.run();
        }
    }

    private boolean hasUnanalysed() {
        return dumps.all().stream()
                .anyMatch(dump -> dump.file().isPresent() && dump.summary().isEmpty());
    }

    private void analyseAgain() {
        isCancelled = false;
        dumps.all().stream().filter(dump -> dump.file().isPresent()).forEach(dump -> dumps.put(dump.withProblem("")));
        update();
    }

    private void compare() {
        for (Path file :
                Dialogs.chooseToOpen(window.frame(), "Compare with a heap dump", JFileChooser.FILES_ONLY, false)) {
            isCancelled = false;
            analyse(progress -> ImportedDump.add(dumps, file, progress));
        }
    }

    private void analyse(Analysis analysis) {
        isAnalysing = true;
        Progress cancellable = fraction -> {
            if (isCancelled) {
                throw new CancellationException();
            }
        };
        Background.run(
                () -> {
                    try {
                        analysis.run(cancellable);
                        return true;
                    } catch (CancellationException e) {
                        return false;
                    }
                },
                this::analysed,
                failure -> {
                    isCancelled = true;
                    analysed(false);
                    window.messages().showError(failure);
                });
        window.actions().update();
    }

    private void analysed(boolean isComplete) {
        isAnalysing = false;
        // A run that ends with a dump was made to find the holder. A dump that was asked for by hand is in front
        // already.
        if (isComplete
                && opened.live()
                        .filter(jvm -> jvm.isStopping() || jvm.done().isDone())
                        .isPresent()) {
            showView.run();
        }
        update();
        window.actions().update();
    }

    private boolean canDelete() {
        return !isAnalysing
                && opened.files().isPresent()
                && dumps.all().stream().noneMatch(HeapDump::isBeingWritten)
                && dumps.all().stream().anyMatch(dump -> dump.file().isPresent());
    }

    private void delete() {
        DumpFiles files = new DumpFiles(opened.files().orElseThrow().path());
        if (Dialogs.confirm(
                window.frame(),
                "Delete this run's heap dumps? Their holders and classes stay with the run.",
                "Delete")) {
            Background.write(
                    () -> {
                        files.deleteDumps();
                        return files;
                    },
                    deleted -> {
                        dumps.forgetFiles();
                        window.actions().update();
                    },
                    window.messages()::showError);
        }
    }
}
