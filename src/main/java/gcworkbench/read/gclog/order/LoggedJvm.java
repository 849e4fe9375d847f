package gcworkbench.read.gclog.order;

import gcworkbench.read.input.JvmSummary;
import gcworkbench.read.input.UnreadableFileException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The pieces that one JVM wrote, in order. */
public record LoggedJvm(List<Piece> pieces) {
    /** Each of them is tried after every other piece. */
    private static final int MAX_LOOSE_PIECES = 1000;

    private static final int MAX_PIECES = 10_000;

    /** The share by which the wall clock and the uptime can drift apart. */
    private static final double DRIFT = 0.001;

    /** That one piece may come next after another. Those with no collection missing between them are tried first. */
    private record Link(Piece earlier, Piece later, boolean leavesGap, double seconds) {}

    /** Joins the pieces of all files into JVMs, the oldest first. */
    public static List<LoggedJvm> assemble(List<Piece> all) throws UnreadableFileException {
        if (all.size() > MAX_PIECES
                || all.stream().filter(piece -> !piece.last.hasStartUp).count() > MAX_LOOSE_PIECES) {
            throw new UnreadableFileException(
                    all.get(0).file().path(),
                    "has the lines of many JVMs mixed up. Log with the pid decorator, or to one file for each JVM.");
        }
        List<Piece> pieces = withoutCopies(all);
        Map<Piece, Piece> next = new HashMap<>();
        Map<Piece, Piece> previous = new HashMap<>();
        for (Link link : links(pieces)) {
            if (!next.containsKey(link.earlier())
                    && !previous.containsKey(link.later())
                    && !chainFrom(link.later(), next).contains(link.earlier())) {
                next.put(link.earlier(), link.later());
                previous.put(link.later(), link.earlier());
                link.later().follow(link.earlier());
            }
        }
        List<LoggedJvm> jvms = pieces.stream()
                .filter(piece -> !previous.containsKey(piece))
                .map(first -> new LoggedJvm(chainFrom(first, next)))
                .toList();
        List<LoggedJvm> real = jvms.stream()
                .filter(jvm -> jvm.pieces.stream().anyMatch(Piece::hasSubstance))
                .toList();
        return inOrder(real.isEmpty() ? jvms : real);
    }

    /** Of two pieces with the same collections, the one with more detail stays. */
    private static List<Piece> withoutCopies(List<Piece> all) {
        List<Piece> kept = new ArrayList<>(all);
        for (Piece piece :
                all.stream().sorted(Comparator.comparingLong(Piece::characters)).toList()) {
            if (kept.stream().anyMatch(other -> other != piece && other.hasAllOf(piece))) {
                kept.remove(piece);
            }
        }
        return kept;
    }

    private static List<Link> links(List<Piece> pieces) {
        List<Link> links = new ArrayList<>();
        for (Piece later : pieces) {
            for (Piece earlier : later.last.hasStartUp ? List.<Piece>of() : pieces) {
                // The number on start-up lines alone may be that of the main thread.
                boolean samePid = earlier.pid() == later.pid()
                        || earlier.pid() < 0
                        || later.pid() < 0
                        || !earlier.last.hasCollections;
                if (earlier != later
                        && samePid
                        && earlier.file()
                                .text()
                                .syntax()
                                .equals(later.file().text().syntax())) {
                    addLink(earlier, later, links);
                }
            }
        }
        links.sort(Comparator.comparing(Link::leavesGap).thenComparingDouble(Link::seconds));
        return links;
    }

    /** A time that one of the two does not have is NaN, and so rules nothing out. */
    private static void addLink(Piece earlier, Piece later, List<Link> links) {
        Progression end = earlier.last;
        double byUptime = later.firstUptime - end.uptime;
        double byDate = later.firstDate - end.date;
        double seconds = Math.abs(!Double.isNaN(byDate) ? byDate : byUptime);
        boolean numbered = end.highestId >= 0 && later.last.highestId >= 0;
        boolean numbersGoBack = numbered
                && (later.last.highestId < end.highestId
                        || (later.firstEndedId >= 0 && later.firstEndedId < end.lastEndedId - Progression.NESTED_IDS));
        if (earlier.hasFirstOf(later)) {
            links.add(new Link(earlier, later, false, 0));
        } else if (!numbersGoBack && !(byUptime < -Progression.DISORDER_SECONDS)) {
            int firstId = later.firstEndedId >= 0 ? later.firstEndedId : later.last.highestId;
            boolean adjoins = numbered
                    ? firstId <= end.highestId + 1 + Progression.UNLOGGED_IDS
                    : earlier.file().equals(later.file()) && earlier.to() == later.from() && byUptime >= 0;
            boolean clockDisagrees = byDate < -Progression.DISORDER_SECONDS
                    || Math.abs(byDate - byUptime) > Progression.DISORDER_SECONDS + DRIFT * byUptime;
            if (adjoins || !clockDisagrees) {
                links.add(
                        new Link(earlier, later, !adjoins, Double.isNaN(seconds) ? firstId - end.highestId : seconds));
            }
        }
    }

    private static List<Piece> chainFrom(Piece first, Map<Piece, Piece> next) {
        List<Piece> chain = new ArrayList<>();
        for (Piece piece = first; piece != null; piece = next.get(piece)) {
            chain.add(piece);
        }
        return chain;
    }

    /** With no dates to go by, the file that has no number after its name is the one that a JVM wrote last. */
    private static List<LoggedJvm> inOrder(List<LoggedJvm> jvms) {
        Comparator<LoggedJvm> order = jvms.stream().anyMatch(jvm -> Double.isNaN(jvm.first().firstDate))
                ? Comparator.<LoggedJvm, Boolean>comparing(
                                jvm -> !jvm.lastFile().toString().matches(".*\\.\\d+"))
                        .thenComparingLong(jvm -> jvm.lastFile().toFile().lastModified())
                        .thenComparing(jvm -> String.valueOf(jvm.lastFile().getFileName()))
                        .thenComparingLong(jvm -> jvm.first().from())
                : Comparator.comparingDouble(jvm -> jvm.first().firstDate);
        return jvms.stream().sorted(order).toList();
    }

    private Piece first() {
        return pieces.get(0);
    }

    public Piece last() {
        return pieces.get(pieces.size() - 1);
    }

    private Path lastFile() {
        return last().file().path();
    }

    public JvmSummary summary(int number) {
        Piece first = first();
        double byUptime = last().last.uptime - first.firstUptime;
        return new JvmSummary(
                number,
                first.pid(),
                Double.isNaN(first.firstDate)
                        ? null
                        : Instant.ofEpochMilli(Math.round(first.firstDate * 1e3))
                                .atOffset(first.zone),
                Double.isNaN(byUptime) ? last().last.date - first.firstDate : byUptime);
    }
}
