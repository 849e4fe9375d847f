/** One class for each command. */
package gcworkbench.cli.command;
