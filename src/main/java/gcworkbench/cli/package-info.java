/** The command line's entry: it finds the command, and turns a failure into a message and an exit code. */
package gcworkbench.cli;
