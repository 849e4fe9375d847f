/** A comparison in words: its table, and the sentences that head it. */
package gcworkbench.experiment.text;
