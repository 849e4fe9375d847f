package gcworkbench.ui;

import gcworkbench.jvm.LiveJvm;
import gcworkbench.jvm.launch.Terminal;
import gcworkbench.model.setup.Jdk;
import gcworkbench.model.setup.RunSpec;
import gcworkbench.open.OpenedRecording;
import gcworkbench.plan.RunInput;
import gcworkbench.ui.action.ActionId;
import gcworkbench.ui.page.Runs;
import gcworkbench.ui.page.Watches;
import gcworkbench.ui.run.RunPage;
import gcworkbench.ui.watch.Watching;
import gcworkbench.units.BadValueException;
import java.util.List;

/** Connects the form to the JDKs that were found, and to the tabs of the runs that it starts. */
final class WindowRuns implements Runs {
    private final MainWindow window;
    private final JdkList jdks;
    private final Watching watching;

    WindowRuns(MainWindow window, JdkList jdks) {
        this.window = window;
        this.jdks = jdks;
        watching = new Watching(window, jvm -> window.pages().show(new RunPage(window, new OpenedRecording.Live(jvm))));
    }

    @Override
    public List<Jdk> jdks() {
        return jdks.found();
    }

    @Override
    public LiveJvm start(RunSpec spec) {
        LiveJvm run = window.workbench().start(spec, Terminal.silent(Terminal.Input.TYPED));
        window.pages().show(new RunPage(window, new OpenedRecording.Live(run)));
        return run;
    }

    @Override
    public Watches watches() {
        return watching;
    }

    @Override
    public void choose(String scenario) {
        window.form().choose(scenario);
        window.showForm(true);
        window.form()
                .spec()
                .ifPresent(ready -> window.messages().showStatus(ActionId.RUN.shortcutText() + " runs it."));
    }

    @Override
    public void fill(RunInput input) {
        window.form().fill(input);
    }

    @Override
    public void fillFrom(RunSpec spec) {
        try {
            fill(RunInput.of(spec, jdks()));
            window.showForm(true);
            window.messages().showStatus("Filled the form from the run. Look over its flags, then press Run.");
        } catch (BadValueException e) {
            window.messages().showError(String.valueOf(e.getMessage()));
        }
    }
}
