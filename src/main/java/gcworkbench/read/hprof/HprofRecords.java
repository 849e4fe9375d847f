package gcworkbench.read.hprof;

import gcworkbench.read.input.Progress;
import gcworkbench.read.input.UnreadableFileException;
import java.io.IOException;

/** Walks over the records of a dump, and checks that each lies within the file. HotSpot's heapDumper.cpp defines them. */
final class HprofRecords {
    static final int TEXT = 0x01;
    static final int LOADED_CLASS = 0x02;
    static final int FRAME = 0x04;
    static final int STACK_TRACE = 0x05;

    static final int ROOT_JNI_GLOBAL = 0x01;
    static final int ROOT_JNI_LOCAL = 0x02;
    static final int ROOT_JAVA_LOCAL = 0x03;
    static final int ROOT_THREAD = 0x08;
    static final int CLASS = 0x20;
    static final int INSTANCE = 0x21;
    static final int OBJECT_ARRAY = 0x22;
    static final int PRIMITIVE_ARRAY = 0x23;

    private static final int ROOT_NATIVE_STACK = 0x04;
    private static final int ROOT_SYSTEM_CLASS = 0x05;
    private static final int ROOT_THREAD_BLOCK = 0x06;
    private static final int ROOT_MONITOR = 0x07;
    private static final int ROOT_UNKNOWN = 0xff;

    private static final int WHOLE_HEAP = 0x0c;
    private static final int HEAP_SEGMENT = 0x1c;
    private static final int HEAP_END = 0x2c;
    private static final int RECORD_HEADER_BYTES = 9;
    private static final long BYTES_BETWEEN_REPORTS = 1 << 22;

    /** Each position is that of a record's body, which for an object or a root begins with its address. */
    interface Visitor {
        /** A record outside the heap. */
        default void record(int tag, long at) {}

        default void root(int tag, long at) {}

        void object(int tag, long at) throws IOException;
    }

    private final HprofFile file;
    private final Visitor visitor;
    private final Progress progress;
    private final int id;
    private long nextReport;

    private HprofRecords(HprofFile file, Visitor visitor, Progress progress) {
        this.file = file;
        this.visitor = visitor;
        this.progress = progress;
        id = file.idSize();
    }

    static void walk(HprofFile file, Visitor visitor, Progress progress) throws IOException {
        new HprofRecords(file, visitor, progress).walkFile();
    }

    private void walkFile() throws IOException {
        boolean isComplete = false;
        for (long at = HprofFile.HEADER_BYTES; at < file.size(); ) {
            long body = at + RECORD_HEADER_BYTES;
            if (body > file.size()) {
                throw file.cutShort();
            }
            int tag = file.u1(at);
            long end = body + file.length(body - Integer.BYTES);
            if (tag == 0 || tag > HEAP_END) {
                throw damagedAt(at);
            } else if (end > file.size()) {
                throw file.cutShort();
            } else if (tag == WHOLE_HEAP || tag == HEAP_SEGMENT) {
                walkHeap(body, end);
            } else {
                visitor.record(tag, body);
            }
            isComplete = tag == WHOLE_HEAP || tag == HEAP_END || (isComplete && tag != HEAP_SEGMENT);
            at = end;
        }
        if (!isComplete) {
            throw file.cutShort();
        }
    }

    private void walkHeap(long from, long to) throws IOException {
        for (long at = from; at < to; ) {
            int tag = file.u1(at);
            long end = endOf(tag, at + 1);
            if (end > to) {
                throw damagedAt(at);
            } else if (tag >= CLASS && tag <= PRIMITIVE_ARRAY) {
                visitor.object(tag, at + 1);
            } else {
                visitor.root(tag, at + 1);
            }
            at = end;
            if (at > nextReport) {
                nextReport = at + BYTES_BETWEEN_REPORTS;
                progress.reached((double) at / (double) file.size());
            }
        }
    }

    private long endOf(int tag, long at) throws UnreadableFileException {
        try {
            return switch (tag) {
                case INSTANCE -> at + 2L * id + 8 + file.length(at + 2L * id + 4);
                case OBJECT_ARRAY -> at + 2L * id + 8 + file.length(at + id + 4) * id;
                case PRIMITIVE_ARRAY ->
                    at
                            + id
                            + 9
                            + file.length(at + id + 4)
                                    * ValueType.of(file.u1(at + id + 8)).bytes(id);
                case CLASS -> ClassRecord.at(file, at).end();
                case ROOT_UNKNOWN, ROOT_SYSTEM_CLASS, ROOT_MONITOR -> at + id;
                case ROOT_JNI_GLOBAL -> at + 2L * id;
                case ROOT_NATIVE_STACK, ROOT_THREAD_BLOCK -> at + id + 4;
                case ROOT_JNI_LOCAL, ROOT_JAVA_LOCAL, ROOT_THREAD -> at + id + 8;
                default -> throw damagedAt(at - 1);
            };
        } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
            throw damagedAt(at - 1);
        }
    }

    private UnreadableFileException damagedAt(long at) {
        return file.damaged("the record at byte " + at + " cannot be read");
    }
}
