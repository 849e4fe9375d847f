package gcworkbench.store.run;

import gcworkbench.model.Data;
import gcworkbench.model.RecordingWriter;
import gcworkbench.model.allocation.AllocationSample;
import gcworkbench.model.allocation.AllocationStack;
import gcworkbench.model.allocation.Frame;
import gcworkbench.model.run.Mark;
import gcworkbench.read.input.LineTailer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Reads the lines of an {@link AllocationsFile} into a recording. Kinds of line that it does not know are passed over. */
final class AllocationsReader implements LineTailer.LineHandler {
    private static final String TOPIC = "allocations";

    private final RecordingWriter writer;
    private final List<Frame> frames = new ArrayList<>();
    private final List<AllocationStack> stacks = new ArrayList<>();
    private final List<String> threads = new ArrayList<>();
    private boolean damaged;

    AllocationsReader(RecordingWriter writer) {
        this.writer = writer;
    }

    /** After a damaged line the numbers of frames and stacks may be off, so nothing more is read. */
    @Override
    public void line(char[] text, int from, int to) {
        try {
            if (!damaged) {
                read(new String(text, from, to - from).split("\t", -1));
            }
        } catch (NumberFormatException | IndexOutOfBoundsException e) {
            damaged = true;
            warn("The run's " + AllocationsFile.NAME + " is damaged, so allocation samples are missing.");
        }
    }

    private void read(String[] fields) {
        switch (fields[0]) {
            case AllocationsFile.START -> {
                writer.holds(Data.ALLOCATIONS);
                mark(fields[1], Mark.Kind.ALLOCATIONS_START, "Recording allocations");
            }
            case AllocationsFile.STOP -> mark(fields[1], Mark.Kind.ALLOCATIONS_STOP, "Stopped recording allocations");
            case AllocationsFile.FAILURE -> warn(fields[1]);
            case AllocationsFile.FRAME -> frames.add(new Frame(fields[1], fields[2], Integer.parseInt(fields[3])));
            case AllocationsFile.STACK ->
                stacks.add(new AllocationStack(fields[1], frames(fields[3]), Boolean.parseBoolean(fields[2])));
            case AllocationsFile.THREAD -> threads.add(fields[1]);
            case AllocationsFile.SAMPLED -> add(fields, AllocationSample.Kind.SAMPLED);
            case AllocationsFile.SINGLE_OBJECT -> add(fields, AllocationSample.Kind.SINGLE_OBJECT);
            case AllocationsFile.UNATTRIBUTED -> add(fields, AllocationSample.Kind.UNATTRIBUTED);
            default -> {}
        }
    }

    private void mark(String seconds, Mark.Kind kind, String text) {
        double time = Double.parseDouble(seconds);
        if (Double.isFinite(time)) {
            writer.addMark(new Mark(time, kind, text));
        }
    }

    private void warn(String sentence) {
        writer.recording().warnings().put(TOPIC, sentence);
        writer.explainIfMissing(Data.ALLOCATIONS, sentence);
    }

    private List<Frame> frames(String numbers) {
        return Arrays.stream(numbers.split(" "))
                .filter(number -> !number.isEmpty())
                .map(number -> frames.get(Integer.parseInt(number)))
                .toList();
    }

    private void add(String[] fields, AllocationSample.Kind kind) {
        writer.addAllocation(new AllocationSample(
                Long.parseLong(fields[1]) / 1e6,
                stacks.get(Integer.parseInt(fields[2])),
                threads.get(Integer.parseInt(fields[3])),
                Math.max(0, Long.parseLong(fields[4])),
                kind));
    }
}
