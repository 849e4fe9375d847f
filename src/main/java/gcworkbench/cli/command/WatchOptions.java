package gcworkbench.cli.command;

import gcworkbench.jvm.watch.WatchTarget;
import gcworkbench.jvm.watch.remote.JmxLogin;
import gcworkbench.plan.RunLine;
import gcworkbench.units.BadValueException;
import java.io.Console;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParseResult;

/** The options that say how to get into a remote JVM. A password is never one of them, since others can see arguments. */
final class WatchOptions {
    private static final String PASSWORD_VARIABLE = "GC_WORKBENCH_PASSWORD";
    private static final String USER = "--user";
    private static final String PASSWORD_FILE = "--password-file";
    private static final String CERTIFICATE = "--certificate";

    private WatchOptions() {}

    static CommandSpec addTo(CommandSpec command) {
        return command.addOption(RunLine.text(
                        USER,
                        "NAME",
                        "A remote JVM's JMX user. The password is asked for, or read from " + PASSWORD_VARIABLE + "."))
                .addOption(RunLine.text(PASSWORD_FILE, "FILE", "Read the password from this file's first line."))
                .addOption(RunLine.text(
                        CERTIFICATE, "FILE", "Require TLS, and trust the certificate in this PEM or DER file."));
    }

    /** The target with its login. The password is empty if it has to be asked for. */
    static WatchTarget target(String text, ParseResult parsed) throws IOException {
        if (!(WatchTarget.parse(text) instanceof WatchTarget.Remote remote)) {
            for (String option : List.of(USER, PASSWORD_FILE, CERTIFICATE)) {
                if (parsed.hasMatchedOption(option)) {
                    throw new BadValueException(option + " is for a remote JVM. A pid needs no login.");
                }
            }
            return WatchTarget.parse(text);
        }
        String user = Command.option(parsed, USER).orElse("");
        Optional<Path> file = Command.option(parsed, PASSWORD_FILE).map(Path::of);
        if (file.isPresent() && user.isEmpty()) {
            throw new BadValueException(PASSWORD_FILE + " needs " + USER + ".");
        }
        String password = file.isPresent()
                ? Files.readString(file.get()).lines().findFirst().orElse("")
                : System.getenv().getOrDefault(PASSWORD_VARIABLE, "");
        return remote.with(
                new JmxLogin(user, password, Command.option(parsed, CERTIFICATE).map(Path::of)));
    }

    /** Asks on the terminal for what the login lacks. */
    static WatchTarget.Remote completed(WatchTarget.Remote remote, boolean hasTerminal) throws IOException {
        JmxLogin login = remote.login();
        Console console = hasTerminal ? System.console() : null;
        if (console == null) {
            throw new IOException("The JVM asks for a user and a password. Give " + USER + ", with " + PASSWORD_FILE
                    + " or the variable " + PASSWORD_VARIABLE + ".");
        }
        String user = login.user().isEmpty() ? console.readLine("User: ") : login.user();
        char[] password = user == null ? null : console.readPassword("Password for %s: ", user);
        if (password == null) {
            throw new IOException("No password was given.");
        }
        return remote.with(new JmxLogin(user, new String(password), login.certificate()));
    }
}
