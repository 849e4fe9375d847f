/** What a run was set up to be, as data: its identity, the facts that are shown, and a variant's label. */
package gcworkbench.experiment.setup;
