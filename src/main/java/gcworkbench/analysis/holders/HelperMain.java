package gcworkbench.analysis.holders;

import static java.nio.charset.StandardCharsets.UTF_8;

import gcworkbench.model.dump.HeapSummary;
import gcworkbench.read.hprof.DumpIndex;
import gcworkbench.read.hprof.HprofFile;
import gcworkbench.read.input.UnreadableFileException;
import gcworkbench.store.format.Json;
import gcworkbench.store.format.StoredHeapSummary;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Path;

/**
 * Runs in the helper JVM. Its arguments are a dump and the largest heap that the machine allows. It prints lines that each
 * begin with one of the words below, and the last of them is its answer.
 */
public final class HelperMain {
    static final String PROGRESS = "progress ";
    /** The bytes of heap that it needs, which are more than it has. */
    static final String NEEDS = "needs ";

    static final String REFUSED = "refused ";
    /** The summary's JSON follows. */
    static final String SUMMARY = "summary";

    private static final long MOST_ARRAY_ELEMENTS = Integer.MAX_VALUE * 3L / 4;

    private static final class NeedsMoreHeap extends RuntimeException {
        private final long bytes;

        NeedsMoreHeap(long bytes) {
            this.bytes = bytes;
        }
    }

    private final PrintStream out = new PrintStream(System.out, true, UTF_8);
    private final Path dump;
    private final long machineLimit;
    private long lastPercent = -1;

    private HelperMain(Path dump, long machineLimit) {
        this.dump = dump;
        this.machineLimit = machineLimit;
    }

    public static void main(String[] arguments) {
        Thread watch = new Thread(HelperMain::endWithTheWorkbench, "Watch the workbench");
        watch.setDaemon(true);
        watch.start();
        new HelperMain(Path.of(arguments[0]), Long.parseLong(arguments[1])).answer();
    }

    private static void endWithTheWorkbench() {
        try {
            System.in.transferTo(OutputStream.nullOutputStream());
        } catch (IOException e) {
            // A broken pipe means the same as a closed one.
        }
        Runtime.getRuntime().halt(1);
    }

    private void answer() {
        try {
            byte[] json = Json.bytes(StoredHeapSummary.of(analyse()));
            out.println(SUMMARY);
            out.writeBytes(json);
            out.flush();
        } catch (NeedsMoreHeap e) {
            out.println(NEEDS + e.bytes);
        } catch (OutOfMemoryError e) {
            out.println(NEEDS + Runtime.getRuntime().maxMemory() * 3 / 2);
        } catch (IOException e) {
            out.println(REFUSED + UnreadableFileException.explain(e));
        }
    }

    private HeapSummary analyse() throws IOException {
        double unpacked = HprofFile.isGzipped(dump) ? 0.4 : 0;
        double indexed = unpacked + 0.15;
        HprofFile file = HprofFile.open(dump, fraction -> report(unpacked * fraction));
        try {
            DumpIndex index = DumpIndex.read(file, (counts, fraction) -> {
                report(unpacked + (indexed - unpacked) * fraction);
                if (HeapAnalysis.heapNeed(counts) > machineLimit) {
                    // The rest of the file is taken to be like the part that was read, so that the refusal comes at
                    // once.
                    throw new NeedsMoreHeap(HeapAnalysis.heapNeed(counts.times(1 / fraction)));
                }
            });
            if (Math.max(index.counts().objects(), index.counts().references()) > MOST_ARRAY_ELEMENTS) {
                throw new UnreadableFileException(
                        dump, "has more than 1.6 billion objects or references, which is more than can be analysed.");
            } else if (HeapAnalysis.heapNeed(index.counts())
                    > Runtime.getRuntime().maxMemory()) {
                throw new NeedsMoreHeap(HeapAnalysis.heapNeed(index.counts()));
            }
            return HeapAnalysis.summarise(index, file.taken(), fraction -> report(indexed + (1 - indexed) * fraction));
        } catch (IndexOutOfBoundsException | IllegalArgumentException | NegativeArraySizeException e) {
            throw file.damaged("its records contradict each other");
        }
    }

    private void report(double fraction) {
        long percent = Math.round(100 * fraction);
        if (percent != lastPercent) {
            lastPercent = percent;
            out.println(PROGRESS + percent);
        }
    }
}
