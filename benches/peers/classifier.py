"""Classifies nodes with scikit-learn on a given split. Reads one JSON request a line, and answers each."""

import json
import sys
import time

import numpy as np
from scoring import f1_scores, predict
from sklearn.preprocessing import MultiLabelBinarizer

TRAIN, TEST = 1, 2

for line in sys.stdin:
    request = json.loads(line)
    binarizer, parts = MultiLabelBinarizer(), np.array(request["parts"])
    truth = binarizer.fit_transform(request["labels"])
    features = np.array(request["vectors"]).reshape(len(parts), -1)
    start = time.perf_counter()
    predicted = predict(features, truth, parts == TRAIN, parts == TEST)
    micro, macro = f1_scores(truth[parts == TEST], predicted)
    answer = {"seconds": time.perf_counter() - start, "micro": micro, "macro": macro}
    print(json.dumps({**answer, "predicted": binarizer.inverse_transform(predicted)}), flush=True)
