package gcworkbench.read.gclog.text;

import java.util.Arrays;

/** A position in a piece of one log line, which reads the JVM's numbers and sizes in place. Reused for each line. */
public final class Cursor {
    private char[] text = new char[0];
    private int position;
    private int end;

    public void reset(char[] line, int from, int to) {
        text = line;
        position = from;
        end = to;
        while (end > from && text[end - 1] <= ' ') {
            end--;
        }
    }

    public int position() {
        return position;
    }

    public int end() {
        return end;
    }

    public void moveTo(int index) {
        position = index;
    }

    /** 0 at the end. */
    public char peek() {
        return position < end ? text[position] : 0;
    }

    public boolean atEnd() {
        return position >= end;
    }

    private boolean matches(int at, String expected) {
        if (at < position || at + expected.length() > end) {
            return false;
        }
        for (int index = 0; index < expected.length(); index++) {
            if (text[at + index] != expected.charAt(index)) {
                return false;
            }
        }
        return true;
    }

    public boolean skip(String expected) {
        boolean found = matches(position, expected);
        position += found ? expected.length() : 0;
        return found;
    }

    public boolean startsWith(String expected) {
        return matches(position, expected);
    }

    /** Whether the text from the position up to the index is just this. */
    public boolean isUpTo(int index, char[] expected) {
        return index >= position && Arrays.equals(text, position, index, expected, 0, expected.length);
    }

    public boolean endsWith(String expected) {
        return matches(end - expected.length(), expected);
    }

    public void skipSpaces() {
        while (peek() == ' ' || peek() == '\t') {
            position++;
        }
    }

    /** From the position on; -1 if it is not there. */
    public int find(String wanted) {
        char first = wanted.charAt(0);
        for (int index = position; index < end; index++) {
            if (text[index] == first && matches(index, wanted)) {
                return index;
            }
        }
        return -1;
    }

    /** The same, searching from the end. */
    public int findLast(String wanted) {
        char first = wanted.charAt(0);
        for (int index = end - wanted.length(); index >= position; index--) {
            if (text[index] == first && matches(index, wanted)) {
                return index;
            }
        }
        return -1;
    }

    /** Stays where it is if the text is not there. */
    public boolean skipPast(String wanted) {
        int index = find(wanted);
        position = index < 0 ? position : index + wanted.length();
        return index >= 0;
    }

    /** Where the word that reaches up to the index begins. */
    public int wordStart(int index) {
        int start = index;
        while (start > position && text[start - 1] != ' ') {
            start--;
        }
        return start;
    }

    public String textUpTo(int index) {
        return new String(text, position, Math.max(0, index - position));
    }

    /** The next number, with a decimal point or comma; NaN if there is none. */
    public double number() {
        skipSpaces();
        if (!isDigit(position)) {
            return Double.NaN;
        }
        double digits = 0;
        double divisor = 1;
        for (; isDigit(position); position++) {
            digits = digits * 10 + (text[position] - '0');
        }
        if ((peek() == '.' || peek() == ',') && isDigit(position + 1)) {
            for (position++; isDigit(position); position++) {
                digits = digits * 10 + (text[position] - '0');
                divisor *= 10;
            }
        }
        return digits / divisor;
    }

    private boolean isDigit(int index) {
        return index < end && text[index] >= '0' && text[index] <= '9';
    }

    /** Bytes, from such as 24M; NaN if there is no size. */
    public double size() {
        double number = number();
        double unit = switch (peek()) {
            case 'B' -> 1;
            case 'K' -> 0x1p10;
            case 'M' -> 0x1p20;
            case 'G' -> 0x1p30;
            case 'T' -> 0x1p40;
            default -> Double.NaN;
        };
        position += Double.isNaN(unit) ? 0 : 1;
        return number * unit;
    }

    /** The next hexadecimal address, or -1. */
    public long address() {
        long address = skipPast("0x") ? 0 : -1;
        for (; address >= 0 && Character.digit(peek(), 16) >= 0; position++) {
            address = address << 4 | Character.digit(peek(), 16);
        }
        return address;
    }

    /** Takes a closing duration, such as 1.234ms or 0.009s, off the end. Microseconds, or -1 if there is none. */
    public long takeDuration() {
        int resume = position;
        int word = wordStart(end);
        position = word;
        double number = number();
        double micros = skip("ms") ? number * 1e3 : skip("s") ? number * 1e6 : Double.NaN;
        boolean found = atEnd() && micros >= 0;
        reset(text, resume, found ? word : end);
        return found ? Math.round(micros) : -1;
    }

    /** The same, where a log store or another thread may have put text after a duration in ms. */
    public long takeDurationBeforeAnyText() {
        long micros = takeDuration();
        int fullEnd = end;
        for (int index = position + 1; micros < 0 && index + 1 < fullEnd; index++) {
            if (text[index] == 'm' && text[index + 1] == 's' && isDigit(index - 1)) {
                end = index + "ms".length();
                micros = takeDuration();
                end = micros < 0 ? fullEnd : end;
            }
        }
        return micros;
    }
}
