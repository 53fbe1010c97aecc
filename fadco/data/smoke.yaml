# train.py generator: a small LSHT on the bundled example, to see that training works. It only memorises.
out: runs/smoke
data: {train: example, val: example}
model: {vocabulary: 800, width: 64, heads: 4, layers: 2, feed_forward: 128}
optimizer: {learning_rate: 0.005}
trainer: {max_steps: 120, devices: 1}
