package gcworkbench;

import gcworkbench.cli.Cli;
import gcworkbench.cli.command.ExitCode;
import gcworkbench.services.Workbench;
import gcworkbench.store.Home;
import gcworkbench.ui.Launcher;

/** With no arguments, the window; otherwise the command line. */
public final class Main {
    private Main() {}

    public static void main(String[] arguments) {
        if (arguments.length > 0 && !arguments[0].equals("open")) {
            // Drawing a chart into a file must not reach for a display.
            System.setProperty("java.awt.headless", "true");
        } else {
            Launcher.prepare();
        }
        Workbench workbench = new Workbench(Home.standard());
        int exitCode = new Cli(workbench, (files, toRun, toWatch) -> Launcher.launch(workbench, files, toRun, toWatch))
                .run(arguments);
        if (exitCode != ExitCode.WINDOW_OPEN) {
            System.exit(exitCode);
        }
    }
}
