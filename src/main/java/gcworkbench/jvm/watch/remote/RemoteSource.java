package gcworkbench.jvm.watch.remote;

import gcworkbench.jvm.Diagnostics;
import gcworkbench.jvm.RunRecorder;
import gcworkbench.jvm.watch.source.WatchSource;
import gcworkbench.model.Data;
import gcworkbench.model.run.Ending;
import gcworkbench.model.run.Origin;
import gcworkbench.model.run.Outcome;
import gcworkbench.model.run.OwnStop;
import gcworkbench.protocol.Journal;
import gcworkbench.protocol.Metric;
import gcworkbench.store.run.RunFolder;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import javax.management.ObjectName;
import org.jspecify.annotations.Nullable;

/** Polls a remote JVM once a second, and connects again whenever the connection is lost. */
public final class RemoteSource implements WatchSource, Diagnostics {
    private static final double SAMPLE_SECONDS = 1;
    private static final long WAIT_MILLIS = 900;
    private static final Duration GIVE_UP_AFTER = Duration.ofMinutes(10);

    private final JmxAddress address;
    private final JmxLogin login;
    private final Origin.Watched origin;
    private final RemoteBeans beans;

    /** RMI's calls cannot be interrupted, so they are made here, and the watch can always be ended. */
    private final ExecutorService caller = Executors.newSingleThreadExecutor(task -> {
        Thread thread = new Thread(task, "Poll remote JVM");
        thread.setDaemon(true);
        return thread;
    });

    private volatile @Nullable JmxConnection connection;
    private volatile @Nullable Journal journal;
    private volatile boolean replaced;
    private volatile boolean collecting;
    private @Nullable Future<RemoteBeans.Reading> unanswered;
    private Optional<String> whyLost = Optional.empty();
    private long lastAnswer = System.nanoTime();
    private double lastUptime = Double.NaN;

    private RemoteSource(JmxAddress address, JmxLogin login, JmxConnection connection, RemoteBeans beans) {
        this.address = address;
        this.login = login;
        this.connection = connection;
        this.beans = beans;
        origin = new Origin.Watched(address.label(), Optional.empty(), Instant.now(), SAMPLE_SECONDS);
    }

    /** Throws a {@link RemoteFailure} that names the cause. */
    public static RemoteSource open(JmxAddress address, JmxLogin login) throws IOException, InterruptedException {
        JmxConnection connection = JmxConnection.open(address, login);
        try {
            return new RemoteSource(address, login, connection, connection.call(RemoteBeans::new));
        } catch (RemoteFailure e) {
            connection.close();
            throw e;
        }
    }

    @Override
    public Origin.Watched origin() {
        return origin;
    }

    @Override
    public void begin(RunFolder folder, RunRecorder recorder) {
        journal = recorder.journal();
        beans.writeFacts(recorder.journal());
        for (Data data : List.of(Data.SAFEPOINTS, Data.PROMOTION, Data.SURVIVOR_AGES, Data.REGIONS)) {
            recorder.journal().write(Journal.Entry.LACKS, data, "JMX does not tell this.");
        }
        recorder.journal()
                .write(
                        Journal.Entry.LACKS,
                        Data.PAUSES,
                        "JMX gives totals once a second. Exact pauses need a local watch, a GC log or a JFR file.");
    }

    @Override
    public Optional<double[]> poll(RunRecorder recorder) throws InterruptedException {
        if (unanswered == null) {
            unanswered = caller.submit(this::read);
        }
        try {
            RemoteBeans.Reading reading = unanswered.get(WAIT_MILLIS, TimeUnit.MILLISECONDS);
            unanswered = null;
            double uptime = Metric.UPTIME.of(reading.sample());
            recorder.clock().polled(uptime, reading.asked());
            // Over a slow network no poll is quick enough to set the clock by.
            recorder.clock().finish(reading.asked().minusMillis(Math.round(uptime * 1e3)));
            if (Double.isNaN(uptime) || uptime <= lastUptime) {
                return Optional.empty();
            }
            whyLost = Optional.empty();
            lastAnswer = System.nanoTime();
            lastUptime = uptime;
            return Optional.of(reading.sample());
        } catch (TimeoutException e) {
            return Optional.empty();
        } catch (ExecutionException e) {
            unanswered = null;
            if (!(e.getCause() instanceof RemoteFailure failure)) {
                throw new IllegalStateException(e.getCause());
            }
            whyLost = Optional.ofNullable(failure.getMessage());
            return Optional.empty();
        }
    }

    private RemoteBeans.Reading read() throws IOException, InterruptedException {
        JmxConnection known = connection;
        JmxConnection open = known == null ? JmxConnection.open(address, login) : known;
        try {
            if (!open.call(beans::areStillThoseOf)) {
                replaced = true;
                throw new RemoteFailure(RemoteFailure.Kind.OTHER, "Another JVM answers now.");
            }
            RemoteBeans.Reading reading = open.call(beans::read);
            connection = open;
            return reading;
        } catch (RemoteFailure e) {
            connection = null;
            open.close();
            throw e;
        } finally {
            if (caller.isShutdown()) {
                open.close();
            }
        }
    }

    @Override
    public boolean isOver() {
        return replaced || System.nanoTime() - lastAnswer > GIVE_UP_AFTER.toNanos();
    }

    @Override
    public Optional<Diagnostics> diagnostics() {
        return Optional.of(this);
    }

    @Override
    public boolean isBusy() {
        return collecting;
    }

    @Override
    public void collect() {
        if (!caller.isShutdown()) {
            caller.execute(this::collectNow);
        }
    }

    private void collectNow() {
        JmxConnection open = connection;
        Journal notes = journal;
        if (open == null || notes == null) {
            return;
        }
        collecting = true;
        try {
            double from = open.call(RemoteBeans::uptime);
            open.call(jvm -> Optional.ofNullable(
                    jvm.invoke(new ObjectName(ManagementFactory.MEMORY_MXBEAN_NAME), "gc", null, null)));
            notes.write(Journal.Entry.OWN_STOP, from, OwnStop.Reason.COLLECTION);
            notes.write(Journal.Entry.OWN_STOP_END, open.call(RemoteBeans::uptime));
        } catch (RemoteFailure e) {
            if (e.kind() == RemoteFailure.Kind.LOGIN) {
                notes.write(
                        Journal.Entry.WARNING, "The JVM refused Collect now, which a read-only user may not ask for.");
            }
        } catch (UncheckedIOException e) {
            // The watch has ended meanwhile.
        } finally {
            collecting = false;
        }
    }

    @Override
    public Ending detach() {
        caller.shutdownNow();
        Optional.ofNullable(connection).ifPresent(JmxConnection::close);
        if (replaced) {
            return new Ending(Outcome.EXITED, "The JVM has exited, and another answers in its place.", "", null);
        }
        boolean isSilent = System.nanoTime() - lastAnswer > TimeUnit.SECONDS.toNanos(5);
        return whyLost.or(() -> isSilent ? Optional.of("The JVM has stopped answering.") : Optional.empty())
                .map(why -> new Ending(Outcome.CONNECTION_LOST, "The connection was lost. " + why, "", null))
                .orElse(new Ending(Outcome.DETACHED, "Detached. The JVM runs on as it was.", "", null));
    }
}
