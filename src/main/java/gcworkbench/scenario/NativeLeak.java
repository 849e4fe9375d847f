package gcworkbench.scenario;

import gcworkbench.workload.Collector;
import gcworkbench.workload.Context;
import gcworkbench.workload.Description;
import gcworkbench.workload.ObjectLayout;
import gcworkbench.workload.Param;
import gcworkbench.workload.Phase;
import gcworkbench.workload.Preset;
import gcworkbench.workload.Scenario;
import gcworkbench.workload.Unit;
import gcworkbench.workload.Values;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.zip.Deflater;

/** A lesson: small objects in a calm heap can hold a great deal of memory outside it. */
public final class NativeLeak implements Scenario {
    private static final String BUFFERS = "buffers";
    private static final String DEFLATERS = "deflaters";

    private static final Param<Long> REQUESTS =
            Param.count("requests", "Requests", 800, 1, 100_000_000).help("Each takes about 256 KiB outside the heap.");
    private static final Param<String> KIND = Param.choice("kind", "Each request uses", BUFFERS, DEFLATERS)
            .help("A direct buffer, or a Deflater, whose state zlib allocates.");
    private static final Param<Boolean> RELEASE = Param.toggle("release", "Give the memory back")
            .live()
            .help("Reuse one buffer, or end each Deflater. Otherwise every session keeps its own.");

    private static final Phase SERVE = Phase.measured("Serve requests");

    private static final int BUFFER_BYTES = 256 * 1024;

    /** Enough for zlib to touch all of its window and its tables. */
    private static final int RESPONSE_BYTES = 64 * 1024;

    /** A request waits for its client. Without that the run would be over before resident memory could be charted. */
    private static final long WAIT_NANOS = TimeUnit.MILLISECONDS.toNanos(6);

    @Override
    public Description description() {
        return new Description("native-leak", "A native memory leak")
                .does("Serves requests, and keeps a session for each that holds a direct buffer or an open Deflater.")
                .lookFor("The heap is calm, while resident memory climbs. Only the buffers show in a buffer pool.")
                .tryNext("Track native memory: it counts the buffers as Other, and cannot see the Deflaters at all.")
                .unitOfWork("request", "requests")
                .subject(Description.Subject.RESIDENT);
    }

    @Override
    public List<Param<?>> params() {
        return List.of(REQUESTS, KIND, RELEASE);
    }

    @Override
    public List<Preset> presets() {
        return List.of(
                watched("direct-buffers", "Each session keeps a direct buffer.")
                        .raises("direct-memory-growth", "reused-buffer"),
                watched("reused-buffer", "All requests share one direct buffer.")
                        .set(RELEASE, "true"),
                watched("open-deflaters", "No session ends its Deflater.")
                        .set(KIND, DEFLATERS)
                        .raises("native-memory-growth", "ended-deflaters"),
                watched("ended-deflaters", "Each Deflater is ended, although its session lives on.")
                        .set(KIND, DEFLATERS)
                        .set(RELEASE, "true"),
                watched(Preset.CLASSROOM, "The leak of direct buffers, paced to be watched for a minute."),
                new Preset(
                        Preset.ORIGINAL, "The leak of direct buffers, on the JVM's own choice of collector and heap."));
    }

    private static Preset watched(String name, String help) {
        return new Preset(name, help)
                .collector(Collector.SERIAL)
                .heap("32m")
                // By default direct buffers may take only as much as the heap.
                .withFlags("-XX:MaxDirectMemorySize=512m")
                .watchedAt(15);
    }

    @Override
    public List<Phase> phases() {
        return List.of(SERVE);
    }

    @Override
    public long heapNeed(Values values, ObjectLayout layout) {
        long sessionBytes = 200;
        return values.get(REQUESTS) * sessionBytes + 2 * Unit.MIB;
    }

    @Override
    public void run(Context context) {
        long requests = context.values().get(REQUESTS);
        boolean compresses = context.values().get(KIND).equals(DEFLATERS);
        byte[] response = new byte[RESPONSE_BYTES];
        new Random(0).nextBytes(response);
        ByteBuffer shared = ByteBuffer.allocateDirect(BUFFER_BYTES);
        List<Object> sessions = new ArrayList<>();
        long holding = 0;
        context.begin(SERVE, (double) requests);
        try {
            while (sessions.size() < requests) {
                boolean release = context.values().get(RELEASE);
                if (compresses) {
                    sessions.add(compress(response, release));
                } else {
                    ByteBuffer buffer = release ? shared : ByteBuffer.allocateDirect(BUFFER_BYTES);
                    sessions.add(buffer.clear().put(response.clone()));
                }
                holding += release ? 0 : 1;
                context.advance(1);
                context.idle(WAIT_NANOS);
            }
        } finally {
            context.report().figure("requests", "Requests served", sessions.size(), Unit.COUNT);
            context.report()
                    .figure("sessionsHolding", "Sessions with memory of their own", (double) holding, Unit.COUNT);
        }
    }

    private static Deflater compress(byte[] response, boolean end) {
        Deflater deflater = new Deflater(Deflater.BEST_SPEED);
        deflater.setInput(response);
        deflater.finish();
        byte[] compressed = new byte[RESPONSE_BYTES];
        while (!deflater.finished()) {
            deflater.deflate(compressed);
        }
        if (end) {
            deflater.end();
        }
        return deflater;
    }
}
