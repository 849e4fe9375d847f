package gcworkbench.read.gclog.jdk8;

import gcworkbench.model.Data;
import gcworkbench.model.JvmInfo;
import gcworkbench.model.RecordingWriter;
import gcworkbench.model.gc.CollectorKind;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the lines with which -Xloggc begins every file. */
final class Jdk8Header {
    static final String FLAGS = "CommandLine flags:";

    private static final Pattern BUILD = Pattern.compile("\\((1\\.\\d[\\w.+-]{0,60})\\), built on");

    /** Flags whose value is text can hold paths and commands, and are left out. */
    private static final Pattern FLAG = Pattern.compile(" -XX:(?:([+-])(\\w+)|(\\w+)=(-?[\\d.]+))(?= |$)");

    private static final Map<String, CollectorKind> COLLECTORS = Map.of(
            "UseSerialGC", CollectorKind.SERIAL,
            "UseParallelGC", CollectorKind.PARALLEL,
            "UseParallelOldGC", CollectorKind.PARALLEL,
            "UseConcMarkSweepGC", CollectorKind.CMS,
            "UseG1GC", CollectorKind.G1);

    private Jdk8Header() {}

    static void readVersion(String line, RecordingWriter writer) {
        Matcher build = BUILD.matcher(line);
        if (build.find()) {
            writer.recording().jvm().set(JvmInfo.Fact.BUILD, build.group(1));
        }
    }

    static void readFlags(String line, RecordingWriter writer) {
        for (Matcher flag = FLAG.matcher(line); flag.find(); ) {
            boolean on = "+".equals(flag.group(1));
            String name = flag.group(flag.group(1) == null ? 3 : 2);
            String value = flag.group(1) == null ? flag.group(4) : String.valueOf(on);
            writer.recording().jvm().addFlag(new JvmInfo.Flag(name, value, false));
            CollectorKind collector = COLLECTORS.get(name);
            if (on && collector != null) {
                writer.setCollector(collector);
            }
        }
        writer.holds(Data.PAUSES);
    }
}
