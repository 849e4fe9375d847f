/** Standard output and error, progress, and Ctrl-C. */
package gcworkbench.cli.terminal;
