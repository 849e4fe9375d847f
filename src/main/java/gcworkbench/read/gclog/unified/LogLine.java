package gcworkbench.read.gclog.unified;

import gcworkbench.read.gclog.text.Cursor;

/** The line being read: its message, its time, and the collection and generation that it is about. Reused. */
final class LogLine {
    /** Far more collections than a JVM makes in years; bounds the memory that a made-up number could take. */
    private static final int MAX_ID = 1 << 28;

    final Cursor message = new Cursor();
    final Decorations decorations = new Decorations();
    private final LogClock clock;
    private int id;
    private char generation;

    LogLine(LogClock clock) {
        this.clock = clock;
    }

    /** Takes the message to start at the index, and moves past "GC(7) y: ". */
    void reset(char[] text, int lineStart, int messageStart, int end) {
        decorations.reset(text, lineStart, messageStart);
        message.reset(text, messageStart, end);
        message.skipSpaces();
        id = -1;
        generation = 0;
        if (message.skip("GC(")) {
            double number = message.number();
            id = message.skip(")") && number < MAX_ID ? (int) number : -1;
            message.skipSpaces();
            char letter = message.peek();
            if (message.skip("y:") || message.skip("Y:") || message.skip("O:")) {
                generation = letter;
                message.skipSpaces();
            }
        }
    }

    /** The JVM's number for the collection, or -1. */
    int id() {
        return id;
    }

    /** Whether generational ZGC wrote it. */
    boolean hasGeneration() {
        return generation != 0;
    }

    boolean isOfOldGeneration() {
        return generation == 'O';
    }

    double time() {
        return clock.read(decorations);
    }

    double eventEnd(long micros) {
        return clock.readEnd(decorations, micros);
    }
}
