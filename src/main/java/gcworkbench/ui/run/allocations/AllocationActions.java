package gcworkbench.ui.run.allocations;

import gcworkbench.jvm.AllocationControls;
import gcworkbench.jvm.LiveJvm;
import gcworkbench.model.Data;
import gcworkbench.model.RecordingNames;
import gcworkbench.model.columns.TimeRange;
import gcworkbench.open.OpenedRecording;
import gcworkbench.report.text.CollapsedStacks;
import gcworkbench.store.files.AtomicFile;
import gcworkbench.ui.action.ActionId;
import gcworkbench.ui.action.ActionState;
import gcworkbench.ui.export.ExportDialog;
import gcworkbench.ui.run.view.ViewContext;
import gcworkbench.ui.widgets.Background;
import gcworkbench.ui.widgets.Dialogs;
import java.io.IOException;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;

/** Starts and stops the recording of allocations, and exports its stacks, whichever view is in front. */
public final class AllocationActions {
    public static final ActionId RECORD = new ActionId("Record allocations…", "", "allocations");
    public static final ActionId STOP = new ActionId("Stop recording allocations", "", "stop-allocations");
    public static final ActionId EXPORT_STACKS = new ActionId("Export allocation stacks…", "", "");

    private final ViewContext context;
    private final Runnable showView;

    public AllocationActions(ViewContext context, Runnable showView) {
        this.context = context;
        this.showView = showView;
    }

    /** Empty unless the JVM is running, on this machine. */
    static Optional<AllocationControls> controlsOf(OpenedRecording opened) {
        return opened.live()
                .filter(jvm -> !jvm.isStopping() && jvm.recording().ending().isEmpty())
                .flatMap(LiveJvm::allocations);
    }

    public void bind() {
        context.bindings()
                .bind(
                        RECORD,
                        () -> controlsOf(context.opened())
                                .map(controls -> ActionState.when(!controls.isRecording(), () -> start(controls)))
                                .orElse(ActionState.refused("This needs a JVM that is running on this machine.")));
        context.bindings()
                .bind(
                        STOP,
                        () -> controlsOf(context.opened())
                                .map(controls -> ActionState.when(
                                        controls.isRecording(),
                                        () -> report(controls.stop(), "Allocations are no longer recorded.")))
                                .orElse(ActionState.NONE));
        context.bindings()
                .bind(EXPORT_STACKS, () -> ActionState.when(context.recording().has(Data.ALLOCATIONS), this::export));
    }

    private void start(AllocationControls controls) {
        if (Dialogs.confirm(context.window().frame(), controls.cost(), "Record allocations")) {
            report(controls.start(), "Allocations are being recorded.");
            showView.run();
        }
    }

    private void report(CompletableFuture<?> step, String success) {
        context.window().actions().update();
        Background.run(
                () -> {
                    try {
                        step.join();
                        return success;
                    } catch (CompletionException e) {
                        throw e.getCause() instanceof IOException cause ? cause : new IOException(e);
                    }
                },
                context.window().messages()::showStatus,
                context.window().messages()::showError);
    }

    private void export() {
        TimeRange range = context.viewport().range();
        Dialogs.chooseToSave(
                        context.window().frame(),
                        "Export the allocation stacks of the visible range",
                        RecordingNames.name(context.recording()) + " allocations",
                        CollapsedStacks.EXTENSION)
                .ifPresent(target -> ExportDialog.save(
                        context.window(),
                        target,
                        file -> AtomicFile.write(file, out -> CollapsedStacks.write(context.recording(), range, out))));
    }
}
