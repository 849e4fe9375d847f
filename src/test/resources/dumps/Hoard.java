import java.util.ArrayList;
import java.util.List;

/** Keeps so many MiB. Then it ends, or with a second argument waits. */
public class Hoard {
    static final List<Ticket> TICKETS = new ArrayList<>();

    static class Ticket {
        final String password = "secret-" + "value".repeat(2);
        final byte[] scan = new byte[1000];
    }

    public static void main(String[] arguments) throws Exception {
        Thread.currentThread().setName("secret-thread");
        List<long[]> local = new ArrayList<>(List.of(new long[100_000]));
        for (int count = 0; count < 1024 * Integer.parseInt(arguments[0]); count++) {
            TICKETS.add(new Ticket());
        }
        System.out.println("ready");
        Thread.sleep(arguments.length > 1 ? Long.MAX_VALUE : 0);
        local.clear();
    }
}
