package gcworkbench.suite.programs;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Formats and parses invoices, which gives the JIT much to compile. */
public final class Invoices {
    private Invoices() {}

    public static void main(String[] arguments) throws Exception {
        Pattern amount = Pattern.compile("[0-9]+[.,][0-9]+");
        Server.serve(8000, request -> {
            String line = String.format(
                    "%s %.2f %tF", request, BigDecimal.valueOf(request, 3), LocalDate.ofEpochDay(request));
            Server.response = Stream.of(line.split(" ", -1))
                    .filter(amount.asPredicate())
                    .sorted()
                    .collect(Collectors.joining());
            if (request % 100 == 0) {
                Server.response = Server.plugin();
            }
        });
    }
}
