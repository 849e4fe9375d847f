/** The JSON that the commands print. */
package gcworkbench.cli.json;
