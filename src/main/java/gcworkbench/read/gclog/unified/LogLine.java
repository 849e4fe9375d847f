package gcworkbench.read.gclog.unified;

import gcworkbench.read.gclog.syntax.LineStamp;
import gcworkbench.read.gclog.text.Cursor;

/** The line being read: its message and tags, and the collection and generation that it is about. Reused. */
final class LogLine {
    final Cursor message = new Cursor();

    private final Cursor tags = new Cursor();
    private char[] text = new char[0];
    private int from;
    private int messageStart;
    private int id;
    private int indent;
    private char generation;

    /** Leaves the message at what follows "GC(7) y: ". */
    void reset(char[] line, int lineStart, int end, LineStamp stamp) {
        text = line;
        from = lineStart;
        messageStart = stamp.messageStart;
        id = stamp.id;
        generation = 0;
        message.reset(line, messageStart, end);
        if (id >= 0) {
            message.skipPast(")");
        }
        int before = message.position();
        message.skipSpaces();
        indent = message.position() - before - 1;
        char letter = message.peek();
        if (id >= 0
                && (letter == 'y' || letter == 'Y' || letter == 'O')
                && line[Math.min(message.position() + 1, end - 1)] == ':') {
            generation = letter;
            message.moveTo(message.position() + "y:".length());
            message.skipSpaces();
        }
    }

    /** Whether the last decorator, which lists the tags if they are shown, contains this text. */
    boolean tagged(String tag) {
        if (messageStart == from || text[messageStart - 1] != ']') {
            return false;
        }
        int open = messageStart - 1;
        while (open > from && text[open] != '[') {
            open--;
        }
        tags.reset(text, open, messageStart);
        return tags.find(tag) >= 0;
    }

    /** The JVM's number for the collection, or -1. */
    int id() {
        return id;
    }

    /** The spaces by which the message is set in. */
    int indent() {
        return indent;
    }

    /** Whether generational ZGC wrote it. */
    boolean hasGeneration() {
        return generation != 0;
    }

    boolean isOfOldGeneration() {
        return generation == 'O';
    }
}
