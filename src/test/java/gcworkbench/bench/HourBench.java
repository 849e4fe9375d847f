package gcworkbench.bench;

import gcworkbench.model.Recording;
import gcworkbench.model.setup.Jdk;
import gcworkbench.open.Opener;
import gcworkbench.plan.RunInput;
import gcworkbench.store.Home;
import gcworkbench.store.RunStore;
import gcworkbench.store.format.StoredForm;
import gcworkbench.testing.Shell;
import gcworkbench.ui.form.FormMemory;
import gcworkbench.workload.Unit;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The packaged jar's window through a real run of an hour, ten minutes at a time. Needs a display. */
final class HourBench {
    private static final int STRETCH_MINUTES = 10;
    private static final Pattern HISTOGRAM_TOTAL = Pattern.compile("Total +\\d+ +(\\d+)");

    private HourBench() {}

    static void run(Scoreboard board, Path scratch) throws Exception {
        Home home = new Home(scratch);
        RunInput endless = RunInput.first("gc-old").with("steps", "1000000");
        home.saveSetting(
                StoredForm.NAME, new FormMemory(endless.scenario(), Map.of(endless.scenario(), endless)).stored());
        ProcessBuilder command = new ProcessBuilder(Shell.JAVA, "-jar", Shell.JAR.toString());
        command.environment().put(Home.VARIABLE, scratch.toString());
        Process window = Processes.start(command);
        try {
            RunStore gcEvents = new RunStore(home);
            while (gcEvents.list(1).isEmpty()) {
                Shell.run("xdotool", "key", "ctrl+r");
                Thread.sleep(3000);
            }
            Path folder = gcEvents.list(1).get(0).folder();
            for (int minutes = STRETCH_MINUTES; minutes <= 60; minutes += STRETCH_MINUTES) {
                double cpu = Processes.cpuSeconds(window.toHandle());
                TimeUnit.MINUTES.sleep(STRETCH_MINUTES);
                Recording recording = Opener.openRecording(folder).recording();
                board.note(
                        "After " + minutes + " minutes: samples; collections; CPU in the last ten; live heap; resident",
                        String.join(
                                "; ",
                                Unit.number(recording.samples().size()),
                                Unit.number(recording.gcEvents().collections().size()),
                                Unit.SECONDS.format(Processes.cpuSeconds(window.toHandle()) - cpu),
                                Unit.BYTES.format(liveHeap(window.pid())),
                                Unit.BYTES.format(Processes.memory(window.pid(), "VmRSS"))));
            }
        } finally {
            Processes.end(window);
        }
    }

    private static double liveHeap(long pid) {
        Path jcmd = Jdk.tool(Path.of(System.getProperty("java.home")), "jcmd");
        Matcher total = HISTOGRAM_TOTAL.matcher(Shell.run(jcmd.toString(), Long.toString(pid), "GC.class_histogram")
                .out());
        return total.find() ? Double.parseDouble(total.group(1)) : Double.NaN;
    }
}
