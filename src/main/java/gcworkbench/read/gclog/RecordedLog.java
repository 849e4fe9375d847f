package gcworkbench.read.gclog;

import gcworkbench.model.RecordingWriter;
import gcworkbench.read.gclog.feed.LogFeed;
import gcworkbench.read.gclog.lines.LogText;
import gcworkbench.read.gclog.syntax.LineStamp;
import gcworkbench.read.gclog.syntax.LogSyntax;
import gcworkbench.read.input.LineTailer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Reads the log of one JVM that the workbench records, as its lines come. The collector's first line tells the syntax. */
public final class RecordedLog implements LineTailer.LineHandler {
    private static final int MAX_WAITING = 1000;

    private record Line(String text, long position) {}

    private final RecordingWriter writer;
    private final LogText.Source source;
    private final List<Line> waiting = new ArrayList<>();
    private LineTailer.@Nullable LineHandler reader;

    /** The source is opened again whenever the details of an event are wanted. */
    public RecordedLog(RecordingWriter writer, LogText.Source source) {
        this.writer = writer;
        this.source = source;
    }

    @Override
    public void line(char[] text, int from, int to) {
        line(text, from, to, 0);
    }

    @Override
    public void line(char[] text, int from, int to, long position) {
        if (reader == null) {
            reader = readerOf(text, from, to);
        }
        if (reader != null) {
            reader.line(text, from, to, position);
        } else if (waiting.size() < MAX_WAITING) {
            waiting.add(new Line(new String(text, from, to - from), position));
        }
    }

    private LineTailer.@Nullable LineHandler readerOf(char[] text, int from, int to) {
        for (Supplier<LogSyntax> syntax : GcLogFormat.SYNTAXES) {
            LineStamp stamp = new LineStamp();
            stamp.clear(from);
            syntax.get().stamp(text, from, to, stamp);
            if (stamp.isGcLine) {
                LineTailer.LineHandler chosen =
                        new LogFeed(writer, LogFeed.Trust.ONE_JVM).add(new LogText(source, syntax, null));
                waiting.forEach(line ->
                        chosen.line(line.text().toCharArray(), 0, line.text().length(), line.position()));
                waiting.clear();
                return chosen;
            }
        }
        return null;
    }
}
