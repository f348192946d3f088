"""The networks of Finn et al. (2017). Each ends in a linear layer named `head`."""

import math
from collections import OrderedDict

from torch import nn

from metaicl.vision.data.images import Shape
from metaicl.vision.data.sources import image_shape
from metaicl.vision.maml.inner import ClassMeans
from metaicl.vision.settings import Recipe

_EMBEDDING_LENGTH = 4.0  # at the start, so that distances make neither flat nor certain logits


def build_network(recipe: Recipe) -> nn.Sequential:
    if recipe.dataset == "sinusoid":
        return mlp(recipe.filters)
    ways, pools = None if recipe.head == "means" else recipe.ways, recipe.downsample == "pool"
    return conv4(image_shape(recipe), ways, recipe.filters, pools, recipe.normalisation == "group")


def conv4(
    shape: Shape, ways: int | None, filters: int = 64, pool: bool = True, by_groups: bool = False
) -> nn.Sequential:
    """Four blocks that each halve the image, by max-pooling or else by their stride.

    With no `ways`, the head starts from the class means, and suits any number of classes. Distances
    then tell more if pooling keeps an odd border, and if no ReLU ends the body.
    """

    def block(channels: int, is_last: bool = False) -> nn.Sequential:
        # Normalisation would cancel a bias, and leave it without a gradient.
        convolution = nn.Conv2d(channels, filters, 3, 1 if pool else 2, padding=1, bias=False)
        pooling = nn.MaxPool2d(2, ceil_mode=not ways) if pool else nn.Identity()
        norm = (
            nn.GroupNorm(1, filters)
            if by_groups
            else nn.BatchNorm2d(filters, track_running_stats=False)
        )
        # Pooling comes as early as it can, which spares what follows it three quarters of the work.
        layers = [convolution, pooling, norm] if by_groups else [convolution, norm, pooling]
        if is_last and not ways:
            nn.init.constant_(norm.weight, _EMBEDDING_LENGTH / features**0.5)
            return nn.Sequential(*layers)
        return nn.Sequential(*layers, nn.ReLU())

    side = (shape.size // 16 if ways else math.ceil(shape.size / 16)) if pool else 1
    features = filters * side**2
    blocks = block(shape.channels), block(filters), block(filters), block(filters, is_last=True)
    body = nn.Sequential(*blocks, nn.Identity() if pool else nn.AdaptiveAvgPool2d(1), nn.Flatten())
    head = nn.Linear(features, ways) if ways else ClassMeans()
    return nn.Sequential(OrderedDict(body=body, head=head))


def mlp(units: int = 40) -> nn.Sequential:
    body = nn.Sequential(nn.Linear(1, units), nn.ReLU(), nn.Linear(units, units), nn.ReLU())
    return nn.Sequential(OrderedDict(body=body, head=nn.Linear(units, 1)))
